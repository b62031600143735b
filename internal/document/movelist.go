package document

import (
	"bufio"
	"errors"
	"io"
	"io/fs"

	"hanoi/internal/course"
	"hanoi/internal/movelist"
	"hanoi/solver"
)

// A Judgement is what the check command says of a move list.
type Judgement struct {
	Verdict     movelist.Verdict
	Explanation string
	Illegal     *solver.Move // the move that follows the course, if there is one
}

// Wrong reports whether a run that has made some of the document's moves has
// come to the end of a list that is illegal or unfinished.
func (d Document) Wrong(made uint64) bool {
	if d.Judgement == nil || made != d.Course.Len() {
		return false
	}
	return d.Judgement.Verdict == movelist.Illegal || d.Judgement.Verdict == movelist.Unfinished
}

func readMoveList(in io.Reader, given movelist.Given) (Document, error) {
	l, err := movelist.Read(in, given)
	if err != nil {
		return Document{}, err
	}
	d := Document{
		Kind:      MoveList,
		Course:    course.Course{Puzzle: l.Puzzle, Best: l.Best}.Listed(l.Legal()),
		Judgement: &Judgement{Verdict: l.Verdict(), Explanation: l.Explain()},
	}
	if l.Fault != nil {
		d.Judgement.Illegal = &l.Moves[l.Fault.Index]
	} else if l.Game {
		d.Kind = SavedGame
		d.Helped = l.Helped
	}
	return d, nil
}

// ReadList reads a move list, and refuses a recording.
func ReadList(in io.Reader, given movelist.Given) (*movelist.List, error) {
	buffered := bufio.NewReader(in)
	if isRecording(head(buffered)) {
		return nil, errors.New("this is a flight recording, not a move list: use hanoi audit")
	}
	if err := refuseHugeList(in); err != nil {
		return nil, err
	}
	return movelist.Read(buffered, given)
}

// refuseHugeList spares the reading of a file that is known to be too large.
func refuseHugeList(in io.Reader) error {
	file, ok := in.(fs.File)
	if !ok {
		return nil
	}
	info, err := file.Stat()
	if err == nil && info.Size() > movelist.MaxBytes {
		return movelist.ErrTooLarge
	}
	return nil
}
