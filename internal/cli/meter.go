package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// A meter shows the progress of a long job on one line of a terminal. Anywhere
// else it says nothing.
type meter struct {
	terminal io.Writer
	next     time.Time
	width    int
}

func newMeter(out io.Writer) *meter {
	m := &meter{next: time.Now().Add(500 * time.Millisecond)}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		m.terminal = out
	}
	return m
}

func (m *meter) show(share float64, what string) { m.say(fmt.Sprintf("%3.0f%%  %s", 100*share, what)) }

func (m *meter) say(what string) {
	if m.terminal != nil && time.Now().After(m.next) {
		m.width, _ = fmt.Fprintf(m.terminal, "\r%s", what)
		m.next = time.Now().Add(200 * time.Millisecond)
	}
}

func (m *meter) clear() {
	if m.width > 0 {
		_, _ = io.WriteString(m.terminal, "\r"+strings.Repeat(" ", m.width+2)+"\r")
	}
}
