package scan

import (
	"fmt"
	"strings"

	"hanoi/internal/words"
)

// A Line is a line of the text, or a piece of a very long one.
type Line struct {
	Number    int
	Text      string
	Continues bool // the next piece belongs to the same line
	Joined    int  // how many more lines it stands for
}

// Blank reports whether the line has only spaces.
func (l Line) Blank() bool { return strings.TrimSpace(l.Text) == "" }

// String returns as much of the line as a message can show.
func (l Line) String() string { return words.Excerpt(l.Text, 70) }

// A Refusal is an error about one line.
type Refusal struct {
	Line Line
	why  string
}

func (r *Refusal) Error() string { return r.why }

// Refuse returns a *Refusal. The format's first two verbs are for the line's number and its text.
func (l Line) Refuse(format string, more ...any) error {
	return &Refusal{Line: l, why: fmt.Sprintf(format, append([]any{l.Number, l}, more...)...)}
}
