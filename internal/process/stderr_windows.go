package process

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// Stderr returns where errors are to be written. The program that is double-clicked
// has no console, so it shows each in a message box.
func Stderr() io.Writer {
	kind, _ := windows.GetFileType(windows.Handle(os.Stderr.Fd()))
	if kind == windows.FILE_TYPE_UNKNOWN {
		return messageBox{}
	}
	return os.Stderr
}

type messageBox struct{}

func (messageBox) Write(line []byte) (int, error) {
	text, err := windows.UTF16PtrFromString(alertText(line))
	if err != nil {
		return 0, err
	}
	_, err = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Hanoi ATC"), windows.MB_ICONERROR)
	return len(line), err
}
