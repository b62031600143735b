package process

import (
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"

	"hanoi/internal/words"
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
	message := strings.TrimPrefix(strings.TrimSpace(string(line)), "hanoi: ")
	text, err := windows.UTF16PtrFromString(words.Sentence(message) + ".")
	if err != nil {
		return 0, err
	}
	_, err = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Hanoi ATC"), windows.MB_ICONERROR)
	return len(line), err
}
