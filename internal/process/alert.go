package process

import (
	"io"
	"os"
	"os/exec"
	"strings"

	"hanoi/internal/words"
)

// alertText makes a line of standard error into the text of a message box.
func alertText(line []byte) string {
	return words.Sentence(strings.TrimPrefix(strings.TrimSpace(string(line)), "hanoi: ")) + "."
}

// A finderAlert shows each line that is written to it in an alert of macOS.
type finderAlert struct {
	run func(*exec.Cmd) error
}

// Write hands the line over as an argument, so that nothing in it is taken for AppleScript.
func (a finderAlert) Write(line []byte) (int, error) {
	const script = "on run argv\ndisplay alert \"Hanoi ATC\" message (item 1 of argv) as critical\nend run"
	return len(line), a.run(exec.Command("/usr/bin/osascript", "-e", script, "--", alertText(line)))
}

// stderrOn returns where errors are to be written on a system other than Windows. A program that
// the Finder has opened is a child of launchd, and nobody would see its standard error.
func stderrOn(system string, parent int, stderr *os.File) io.Writer {
	const launchd = 1
	own, _ := stderr.Stat()        // nil if it fails
	null, _ := os.Stat(os.DevNull) // the same
	if system == "darwin" && parent == launchd && os.SameFile(own, null) {
		return finderAlert{run: (*exec.Cmd).Run}
	}
	return stderr
}
