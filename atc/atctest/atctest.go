// Package atctest tests a rule of your own. It searches every schedule in which the
// flights could run, through the real controller, and finds the shortest that fails.
//
//	func TestMyRule(t *testing.T) {
//		atctest.Check(t, func() atc.Rule { return myRule{} })
//	}
//
// First it tries every order of whole steps, in each of which one flight flies to the
// end of its leg or of its clearance. Then it freezes each flight in turn, all along
// its route. Both are with six threads, and last comes an ordinary run with each number
// of threads. A rule that passes is safe on the puzzles that were tried, and only on those.
//
// A rule's answer may depend on the frame's rings, on its flights' plans, progress and
// clearances, and on its own state if it is Stateful. One that depends on anything else cannot be searched, such
// as the clock, chance, or state that it does not declare. It is refused when that shows.
package atctest

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hanoi/atc"
	"hanoi/internal/disk"
	"hanoi/solver"
)

// Stateful is a rule that remembers something from one call of Clear to the next, such
// as who holds a lock. The search has to go several ways from one point, and to know
// when it has been at a point before.
type Stateful interface {
	atc.Rule
	// Clone returns a rule in the same state, which shares nothing that changes.
	Clone() atc.Rule
	// AppendState appends all that the rule remembers. Two rules that append the same
	// bytes must give the same answers from then on.
	AppendState(state []byte) []byte
}

// The errors that Search wraps when it can give no verdict.
var (
	ErrUnsearchable = errors.New("the rule cannot be searched")
	ErrTooLarge     = errors.New("the puzzle is too large to try every schedule")
)

// A Counterexample is the shortest schedule that was found to make a rule fail.
type Counterexample struct {
	Puzzle    solver.Puzzle
	Outcome   atc.Outcome
	Reason    string
	Steps     []string // each in words
	Recording []byte   // a file for the window to replay
}

// Error tells the counterexample in words.
func (c *Counterexample) Error() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s with %s:\n", c.Outcome, describe(c.Puzzle))
	for i, step := range c.Steps {
		fmt.Fprintf(&b, "%3d. %s\n", i+1, step)
	}
	return b.String() + c.Reason
}

// usualPuzzles are chosen by what they catch. The smallest come first, for the shortest counterexample.
func usualPuzzles() []solver.Puzzle {
	const a, d = 0, 3
	return []solver.Puzzle{
		solver.Classic(2, 3),
		solver.Classic(3, 3),
		solver.Classic(4, 3),
		solver.Classic(4, 4),
		solver.Classic(6, 4), // moves that share no tower cross in the lane
		solver.Classic(6, 5),
		solver.Classic(6, 6), // the sixth flight takes off while the first is still in the air
		solver.Classic(7, 4).From(solver.Stack(7, d)).To(solver.Stack(7, a)), // the same, from right to left
	}
}

// Search searches the solver's moves for some puzzles, or if none is given for eight with up to
// 7 rings and 6 towers. NewRule must return a fresh rule each time that it is called.
//
// The error is nil if the rule is safe on them all. It is a *Counterexample if the rule
// fails, and otherwise says why there is no verdict.
func Search(newRule func() atc.Rule, puzzles ...solver.Puzzle) error {
	if len(puzzles) == 0 {
		puzzles = usualPuzzles()
	}
	if newRule == nil || newRule() == nil {
		return fmt.Errorf("%w: there is none", ErrUnsearchable)
	}
	for _, p := range puzzles {
		if err := p.Validate(); err != nil {
			return err
		}
		if err := searchPuzzle(newRule, p); err != nil {
			return err
		}
	}
	return nil
}

// T is what Check needs of a *testing.T.
type T interface {
	Helper()
	Name() string
	Fatalf(format string, args ...any)
}

// Check is Search for a test, which it fails with the error. It saves a counterexample's
// recording in the system's temporary folder, where it outlasts the test.
func Check(t T, newRule func() atc.Rule, puzzles ...solver.Puzzle) {
	t.Helper()
	err := Search(newRule, puzzles...)
	var found *Counterexample
	if errors.As(err, &found) {
		t.Fatalf("%v\n%s", err, save(t.Name(), found.Recording))
	} else if err != nil {
		t.Fatalf("%v", err)
	}
}

// save writes a recording, and says how to replay it.
func save(test string, recording []byte) string {
	plain := func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return '-'
	}
	name := strings.Map(plain, test)
	path := filepath.Join(os.TempDir(), fmt.Sprintf("hanoi-%.100s-%d.jsonl", name, os.Getpid()))
	err := disk.Replace(path, func(out io.Writer) error {
		_, err := out.Write(recording)
		return err
	})
	if err != nil {
		return "Its recording could not be saved: " + err.Error()
	}
	return "To watch it: hanoi " + path
}
