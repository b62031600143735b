package document

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"slices"

	"hanoi/internal/course"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
)

// Wrong reports whether a run that has made some of the document's moves has
// come to the end of a list that is illegal or unfinished.
func (d Document) Wrong(made uint64) bool {
	return d.Judgement != nil && made == d.Course.Len() && !d.Judgement.Verdict.Good()
}

func readMoveList(in io.Reader, given movelist.Options) (Document, error) {
	given.KeepSources = true
	l, err := movelist.Read(in, given)
	if err != nil {
		return Document{}, err
	}
	report := judge.Judge(l)
	puzzle := course.Course{Puzzle: report.Puzzle, Best: report.Best}
	d := Document{Kind: MoveList, Course: puzzle.Listed(slices.Collect(l.Legal())), Judgement: report}
	if l.Game && l.Fault == nil {
		d.Kind = SavedGame
		d.Helped = l.Helped
	}
	return d, nil
}

// ReadList reads a move list, and refuses a recording.
func ReadList(in io.Reader, given movelist.Options) (*movelist.List, error) {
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
