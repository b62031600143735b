package process

import (
	"os"
	"syscall"
)

// AttachConsole lets commands print in the terminal that they were typed in.
// The packaged program is built without a console, so that a double-click opens
// none. Streams that were redirected stay as they are.
func AttachConsole() {
	const parentProcess = ^uintptr(0)
	var missing []**os.File
	for _, stream := range []**os.File{&os.Stdin, &os.Stdout, &os.Stderr} {
		kind, _ := syscall.GetFileType(syscall.Handle((*stream).Fd()))
		if kind != syscall.FILE_TYPE_DISK && kind != syscall.FILE_TYPE_PIPE {
			missing = append(missing, stream)
		}
	}
	attach := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole")
	attached, _, _ := attach.Call(parentProcess)
	if attached == 0 {
		return
	}
	for _, stream := range missing {
		name := "CONOUT$"
		if stream == &os.Stdin {
			name = "CONIN$"
		}
		if console, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
