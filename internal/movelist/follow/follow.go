// Package follow takes a whole text by a reading, one line at a time, and keeps about a
// byte for each move.
//
// Moves make up runs. What stands between two moves is a gap, and only the next move tells
// what it was: lines within a run, or the totals of one and the titles of the next. The
// numbers in those are claims, which must agree with the moves, as printed states must.
package follow

import (
	"fmt"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/words"
	"hanoi/solver"
)

// Limits on a text. They are what ends the output of a runaway recursion.
const (
	maxMoves = 1 << 24 // the solution for 24 rings
	// MaxAfterFault is how many moves are still counted after an illegal one.
	MaxAfterFault = 1 << 20

	maxProse      = 1 << 20 // lines in a row with no move
	maxProseBytes = 1 << 24
)

// Options are what the caller knows or wants.
type Options struct {
	Given       board.Given
	Variant     *solver.Variant // nil if none is stated
	KeepSources bool
	Explain     func(line int, role infer.Role, text string) // may be nil
}

// A Follower takes one text line by line.
type Follower struct {
	opt     Options
	read    *infer.Reading
	facts   infer.Facts   // of that reading
	towers  naming.Towers // its naming, with any towers that the text has added since
	witness witness

	run     *run // nil before the first move
	gap     gap  // what has come since the last move
	below   below
	chosen  choice
	stopped bool // by a line, whose role has been told

	moves      int // in all runs
	afterFault int
	prose      int // lines since the last move
	proseBytes int
	skipped    int
	lastSeen   int    // the number of the last line that was counted
	carried    string // the end of a long line's last piece, which may begin a move

	// A long list repeats a few dozen lines, so those that are one move and no more
	// are taken apart only once.
	plainMoves map[string]printed

	// These are kept only to be used again.
	tokenBuffer []scan.Token
	matches     []pattern.Match
}

// New returns a follower that has no reading yet.
func New(opt Options) *Follower { return &Follower{opt: opt} }

// Skip passes over lines for which there is no reading.
func (f *Follower) Skip(lines []scan.Line) error {
	for _, l := range lines {
		f.note(l, infer.RoleOther)
		if err := f.countProse(l); err != nil {
			return err
		}
	}
	f.explainGap(infer.RoleOther)
	return nil
}

// Adopt takes on a reading, and follows the sample that it was learnt from.
func (f *Follower) Adopt(r *infer.Reading, lines []scan.Line) error {
	f.read = r
	f.facts = r.Facts()
	f.towers = f.facts.Naming
	f.plainMoves = map[string]printed{}
	f.witness = witness{}
	if f.facts.Layout != nil {
		f.align(lines)
	}
	for _, l := range lines {
		if err := f.Take(l); err != nil {
			return err
		}
	}
	return nil
}

// Take follows the next line.
func (f *Follower) Take(l scan.Line) error {
	if len(f.below.lines) > 0 {
		if err := f.lookBelowBefore(l); err != nil {
			return f.explainStop(err)
		}
	}
	return f.explainStop(f.takeLine(l))
}

// HadEnough reports whether the rest of the text can change nothing but the count of moves.
func (f *Follower) HadEnough() bool { return f.afterFault > MaxAfterFault }

// Finish ends the last run, and returns the one to be judged.
func (f *Follower) Finish() (*List, error) {
	if f.run == nil && f.opt.Given.Start.Rings() == 0 {
		f.explainGap(infer.RoleOther)
		return nil, fmt.Errorf("%w, and no start is stated", infer.ErrNoMoves)
	}
	if f.run == nil { // a game that has just begun
		f.run = newRun(printed{}, f.facts, f.opt.Given)
	}
	if err := f.closeLastGap(); err != nil {
		return nil, f.explainStop(err)
	}
	list := f.chosen.list
	list.Runs = f.chosen.runs
	list.Skipped = f.skipped
	list.Wording = f.read
	list.Unread = f.HadEnough()
	return list, nil
}

// play closes the gap before a move, and makes the move.
func (f *Follower) play(p printed) error {
	if f.run == nil || !f.gap.isEmpty() || len(f.below.lines) > 0 {
		if err := f.closeGap(p); err != nil {
			return err
		}
	}
	f.moves++
	f.prose = 0
	f.proseBytes = 0
	if f.moves > maxMoves {
		return fmt.Errorf("line %d: more than the limit of %s; does the recursion ever end?",
			p.line, words.Count(maxMoves, "move"))
	}
	if f.run.failed() || f.chosen.failed {
		f.afterFault++
	}
	if f.opt.KeepSources {
		f.run.sources.add(p.line, p.text)
	}
	f.run.play(p)
	return f.witness.checkEarly(f.run)
}

// countProse counts a line that has no move, and ends a text that has nothing else.
func (f *Follower) countProse(l scan.Line) error {
	if !l.Blank() && l.Number != f.lastSeen {
		f.skipped++
		f.lastSeen = l.Number
	}
	f.prose++
	f.proseBytes += len(l.Text)
	if f.prose > maxProse || f.proseBytes > maxProseBytes {
		return fmt.Errorf("line %d: more than the limit of %s or 16 MiB with no move; does the program ever end?",
			l.Number, words.Count(maxProse, "line"))
	}
	return nil
}
