package scenario

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"hanoi/internal/blackbox"
	"hanoi/internal/movelist"
	"hanoi/internal/recording"
)

// Read reads a move list or a recording. What is given applies only to a list.
func Read(in io.Reader, given movelist.Given) (Source, error) {
	buffered := bufio.NewReader(in)
	if isRecording(buffered) {
		tape, err := blackbox.Load(buffered)
		if err != nil {
			return Source{}, err
		}
		return Source{Course: listed(tape.Puzzle, tape.Skipped, tape.Moves), Tape: tape}, nil
	}
	if err := refuseHuge(in); err != nil {
		return Source{}, err
	}
	l, err := movelist.Read(buffered, given)
	if err != nil {
		return Source{}, err
	}
	s := Source{Course: listed(l.Puzzle, 0, l.Legal()), Game: l.Game && l.Fault == nil, Helped: l.Helped}
	verdict := l.Verdict()
	s.Verdict, s.Explanation = "This list is "+string(verdict), l.Explain()
	s.Wrong = verdict == movelist.Illegal || verdict == movelist.Unfinished
	if verdict == movelist.Solved {
		s.Verdict = "This list solves the puzzle"
	}
	if l.Fault != nil {
		s.Illegal = &l.Moves[l.Fault.Index]
	}
	return s, nil
}

// ReadList reads a move list, and refuses a recording.
func ReadList(in io.Reader, given movelist.Given) (*movelist.List, error) {
	buffered := bufio.NewReader(in)
	if isRecording(buffered) {
		return nil, errors.New("this is a flight recording, not a move list: use hanoi audit")
	}
	if err := refuseHuge(in); err != nil {
		return nil, err
	}
	return movelist.Read(buffered, given)
}

// Open reads a file.
func Open(path string, given movelist.Given) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return Source{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	s, err := Read(file, given)
	if s.Name = filepath.Base(path); err != nil {
		return Source{}, fmt.Errorf("%s: %w", s.Name, err)
	}
	return s, nil
}

// isRecording looks for the format's name, in any encoding that can be read.
func isRecording(in *bufio.Reader) bool {
	head, _ := in.Peek(in.Size()) // an error comes up again when the text is read
	return bytes.Contains(bytes.ReplaceAll(head, []byte{0}, nil), []byte(`"`+recording.Format+`"`))
}

// refuseHuge spares the reading of a file that is known to be too large.
func refuseHuge(in io.Reader) error {
	if file, ok := in.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > movelist.MaxBytes {
			return movelist.ErrTooLarge
		}
	}
	return nil
}
