//go:build windows

// Doubleclick starts a program as Explorer does: with no console and no standard handles.
// It waits for the program, and ends with its exit code. scripts/wine uses it.
package main

import (
	"log"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

func main() {
	const inheritHandles = false
	startup := windows.StartupInfo{Flags: windows.STARTF_USESTDHANDLES} // and all three are 0
	startup.Cb = uint32(unsafe.Sizeof(startup))
	var child windows.ProcessInformation
	program := windows.StringToUTF16Ptr(os.Args[1])
	must(
		windows.CreateProcess(program, nil, nil, nil, inheritHandles, windows.DETACHED_PROCESS, nil, nil, &startup, &child),
	)
	_, err := windows.WaitForSingleObject(child.Process, windows.INFINITE)
	must(err)
	var code uint32
	must(windows.GetExitCodeProcess(child.Process, &code))
	os.Exit(int(code))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
