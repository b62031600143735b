package document

import (
	"bytes"
	"io"

	"hanoi/internal/course"
	"hanoi/internal/movelist"
	"hanoi/internal/recording"
	"hanoi/internal/tape"
)

// isRecording looks for the format's name. Leaving out zero bytes finds it in UTF-16 too.
func isRecording(head []byte) bool {
	text := bytes.ReplaceAll(head, []byte{0}, nil)
	return bytes.Contains(text, []byte(`"`+recording.Format+`"`))
}

func readRecording(in io.Reader, _ movelist.Options) (Document, error) {
	t, err := tape.Load(in)
	if err != nil {
		return Document{}, err
	}
	c := course.Solve(t.Puzzle)
	c.Before = t.Skipped
	return Document{Kind: Recording, Course: c.Listed(t.Moves), Tape: t}, nil
}
