package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/exam"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/solver"
)

// A Solver is the task of writing a program that prints moves.
type Solver struct {
	Name            string `toml:"-"`
	ID, Title, Task string
	Variant         string
	Rings           []int
	Towers          int
	From, To        string
	Call            string // as --call has it
	Least           bool   // only the fewest moves get the full mark

	options exam.Options
}

// Options returns how an answer in some file is to be examined.
func (s *Solver) Options(path string) exam.Options {
	opt := s.options
	opt.Path = path
	return opt
}

// IsWasteful reports whether an answer solves the puzzle, but with more moves than the task allows.
func (s *Solver) IsWasteful(r *exam.Report) bool {
	return s.Least && slices.ContainsFunc(r.Runs, func(run *exam.Run) bool {
		return run.Verdict == judge.Solved && uint64(run.Judgement.Legal) > run.Judgement.Best.Len()
	})
}

// oneCall is roughly what Python takes for a call.
var oneCall = regexp.MustCompile(`^\s*\w.*\(.*\)\s*$`)

func (c *checker) checkSolver(item *Item, s *Solver) {
	const mostCounts, mostMoves = 12, 100_000
	c.checkText(item.At("task"), s.Task, longestText)
	if s.Call != "" && (!oneCall.MatchString(s.Call) || strings.Count(s.Call, "(") != strings.Count(s.Call, ")")) {
		c.refuse(item.At("call"), "call must be a call on one line, such as %q", exam.UsualCall)
	}
	variant, err := solver.ParseVariant(cmp.Or(s.Variant, "classic"))
	if err != nil {
		c.refuse(item.At("variant"), "variant: %v", err)
		return
	}
	towers := cmp.Or(s.Towers, max(variant.Towers(), solver.MinTowers))
	if !c.checkRange(item.At("towers"), towers, max(variant.Towers(), solver.MinTowers), solver.MaxTowers) {
		return
	}
	a := &exam.Assignment{Counts: slices.Compact(slices.Sorted(slices.Values(s.Rings)))}
	a.From = c.tower(item.At("from"), s.From, 0, towers)
	a.To = c.tower(item.At("to"), s.To, solver.Tower(towers-1), towers)
	if len(a.Counts) == 0 {
		a.Counts = []int{1, 2, 3, 4, 5}
	}
	most := slices.Max(a.Counts)
	if !c.checkRange(item.At("rings"), a.Counts[0], 1, solver.MaxRings) ||
		!c.checkRange(item.At("rings"), most, 1, solver.MaxRings) {
		return
	}
	largest := solver.Classic(most, towers).From(solver.Stack(most, a.From)).To(solver.Stack(most, a.To)).Under(variant)
	switch err := largest.Validate(); {
	case a.From == a.To:
		c.refuse(item.At("to"), "from and to are the same tower")
	case err != nil:
		c.refuse(item.At("rings"), "%v", err)
	case len(a.Counts) > mostCounts || solver.Solve(largest).Len() > mostMoves:
		c.refuse(item.At("rings"), "there can be %d counts of rings, each for up to 100,000 moves", mostCounts)
	}
	s.options = exam.Options{Call: s.Call, Assignment: a, Puzzle: movelist.Options{Towers: towers, Variant: &variant}}
}

func (c *checker) tower(key, letter string, usual solver.Tower, towers int) solver.Tower {
	if letter == "" {
		return usual
	}
	p, err := solver.ParsePosition(letter)
	if err != nil || p.Rings() != 1 || int(p.Tower(1)) >= towers {
		c.refuse(key, "a tower is one letter from A to %v", solver.Tower(towers-1))
		return usual
	}
	return p.Tower(1)
}
