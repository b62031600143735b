// Package movelist reads the moves that other people's programs print. Package
// judge says what they are worth.
//
// A program prints from a few templates: what stays the same from line to line is
// wording, in any language, and what varies is a tower, a ring or a step. So Read
// works in two passes.
//
//  1. It learns a reading from the first few thousand lines: the templates of the
//     moves, the towers' names, and a role for every other kind of line.
//  2. It follows the whole text by that reading, one line at a time.
//
// Where two readings would give different verdicts, the text is refused.
//
// Read learn.go and follow.go first. Each of their steps is a file named after them:
//
//	text_*    bytes to lines, lines to tokens, and the table of known words
//	learn_*   which wordings there are, and which are moves; which of their values
//	          are towers and rings; what the other lines are
//	follow_*  where one run ends; whether titles, totals and states agree with it
//	state_*   the towers' contents, as programs print them
package movelist

import (
	"fmt"
	"io"
	"iter"

	"hanoi/internal/words"
	"hanoi/solver"
)

// Limits on a list. They are what ends the output of a runaway recursion.
const (
	MaxMoves = 1 << 24 // the solution for 24 rings
	MaxBytes = 1 << 30
	// MaxAfterFault is how many moves are still counted after an illegal one.
	MaxAfterFault = 1 << 20

	maxProse      = 1 << 20 // lines in a row with no move
	maxProseBytes = 1 << 24
	maxPrinted    = 1 << 16 // moves that are kept as they were printed
)

// Options are what the caller knows or wants. What is left zero is inferred.
type Options struct {
	Rings, Towers int
	Start, Goal   solver.Position

	// Formats, if there are any, say which lines are the moves. All others are ignored.
	Formats []Format
	// KeepSources has the list remember where each move stands in the text.
	KeepSources bool
	// Explain, if set, is told the role of each line that is not blank.
	Explain func(line int, role Role, text string)
}

// A Role is what a line is taken for.
type Role string

// The roles.
const (
	RoleMove  Role = "move"
	RoleState Role = "state" // the towers' contents
	RoleTrace Role = "trace" // a wording that keeps coming between the moves
	RoleTitle Role = "title" // it stands above the moves of a run
	RoleOther Role = "other"
	RoleDoubt Role = "doubt" // it stopped the reading
)

// A List is the moves of one run, and what the text says of their puzzle. Of
// several runs, it is the first that fails, or else the last.
type List struct {
	// Puzzle has a zero Goal unless the caller or the text states one.
	Puzzle   solver.Puzzle
	Inferred Inferred
	Remarks  []string // on how the text was read

	Count int             // of the moves, also those after a fault
	End   solver.Position // after the legal moves
	Fault *Fault          // nil if all are legal
	// Printed are the first moves as the text has them, legal or not. Their ring is
	// 0 where the text names none.
	Printed []solver.Move

	Sources Sources // empty unless they were asked for

	Run, Runs int  // which of how many, counted from 1
	Skipped   int  // lines that are no moves, blank ones aside
	Unread    bool // the text goes on past MaxAfterFault
	Game      bool // it is a saved game
	Helped    bool // in which the solver made some moves

	legal packedMoves
}

// Inferred says which parts of a puzzle neither a flag nor a comment states.
type Inferred struct {
	Rings, Towers, Start, Goal bool
	RingsShownBy               string // such as "the title says", if the moves use fewer rings
}

// A Fault is a list's first illegal move.
type Fault struct {
	Index  int // how many legal moves come before it
	Line   int
	Move   solver.Move
	Reason string
}

// Legal yields the moves before the fault.
func (l *List) Legal() iter.Seq[solver.Move] { return l.legal.from(l.Puzzle.Start) }

// Read reads a list. An illegal move is no error, but a Fault.
func Read(in io.Reader, opt Options) (*List, error) {
	text := newSource(in)
	f := &follower{opt: opt}
	ahead, err := f.learn(text)
	if err != nil {
		return nil, err
	}
	for _, l := range ahead {
		if err := f.take(l); err != nil {
			return nil, err
		}
	}
	for l := range text.lines() {
		if err := f.take(l); err != nil {
			return nil, err
		}
		if f.afterFault > MaxAfterFault {
			break
		}
	}
	if text.err != nil {
		return nil, text.err
	}
	return f.finish(text)
}

// A doubt is a refusal to guess. It ends by showing a way to settle it.
func doubt(format string, why string, args ...any) error {
	return fmt.Errorf("%s. To say which lines are the moves, and judge those alone, use --format %s",
		fmt.Sprintf(why, args...), format)
}

// quote shows a line in a message.
func quote(l *line) string {
	return fmt.Sprintf("line %d, “%s”,", l.number, words.Excerpt(l.text, 70))
}
