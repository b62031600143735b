package document

import (
	"bufio"
	"errors"
	"io"
	"io/fs"

	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/savedgame"
)

// Wrong reports whether a run that has made some of the document's moves has
// come to the end of a list that is illegal or unfinished.
func (d Document) Wrong(made uint64) bool {
	return d.Judgement != nil && made == d.Course.Len() && !d.Judgement.Verdict.Good()
}

// Check reads and judges a move list or a saved game, and refuses a recording. The
// document has no Course and no Sources, so that a long list takes little memory.
func Check(in io.Reader, given movelist.Options) (Document, error) {
	buffered := bufio.NewReader(in)
	if isRecording(head(buffered)) {
		return Document{}, errors.New("this is a flight recording, not a move list: use hanoi audit")
	}
	if err := refuseHugeList(in); err != nil {
		return Document{}, err
	}
	if savedgame.Recognises(head(buffered)) {
		return readGame(buffered, given)
	}
	return readMoveList(buffered, given)
}

func readMoveList(in io.Reader, given movelist.Options) (Document, error) {
	l, err := movelist.Read(in, given)
	if err != nil {
		return Document{}, err
	}
	report := judge.Judge(l.Attempt)
	if err := report.Puzzle.Validate(); err != nil {
		return Document{}, err
	}
	return Document{Kind: MoveList, Judgement: report, List: l}, nil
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
