// Package course says what to fly, and under which conditions, as plain values.
//
// A Course is a puzzle and its moves, a Part picks some of them, and Conditions
// say how they are flown. None of them knows of files, captions or the window.
package course

import (
	"iter"
	"math"
	"slices"
	"sort"

	"hanoi/solver"
)

// A Course is a puzzle and legal moves from its start: the solver's, a file's or
// a player's. It never changes, so it can be handed to another goroutine. Cut,
// Add and Then return a new course that shares the old one's moves.
//
// A count k always means the moment after the first k moves. Going there takes
// no longer for 2⁶⁴−1 moves than for a few thousand.
type Course struct {
	Puzzle solver.Puzzle
	Best   solver.Solution // the solver's own way from the start to the goal
	Before uint64          // moves made before the start; they only shift the numbers shown

	stretches []stretch
}

// Solve returns the solver's course for a puzzle.
func Solve(p solver.Puzzle) Course {
	c := Course{Puzzle: p, Best: solver.Solve(p)}
	return c.Then(c.Best, 0)
}

// Listed returns the course that attempts c's puzzle with other moves, which must
// be legal. As far as they are the solver's too, they have its recursion to show.
func (c Course) Listed(moves []solver.Move) Course {
	solution, skip := c.Best, uint64(0)
	if c.Before > 0 {
		// A recording that begins late is most likely a part of the classic solution.
		whole := solver.Solve(c.Puzzle.Resized(c.Puzzle.Rings(), c.Puzzle.Towers))
		if c.Before <= whole.Len() && whole.After(c.Before) == c.Puzzle.Start {
			solution, skip = whole, c.Before
		}
	}
	agreed := agreement(solution.Moves(skip), moves)
	c = c.Cut(0).Then(solution, skip).Cut(uint64(agreed))

	position := c.After(c.Len())
	c.stretches = slices.Clip(c.stretches)
	for some := range slices.Chunk(moves[agreed:], longestList) {
		s := listStretch(c.Len(), position, some)
		c.stretches = append(c.stretches, s)
		position = s.after(s.length)
	}
	return c
}

// agreement counts the moves at the start of a list that a solution also makes.
func agreement(solution iter.Seq[solver.Move], list []solver.Move) (n int) {
	for m := range solution {
		if n == len(list) || m != list[n] {
			break
		}
		n++
	}
	return n
}

// Agreement counts the moves at the start of the course that a solution also makes.
func (c Course) Agreement(solution solver.Solution) (n uint64) {
	next, stop := iter.Pull(solution.Moves(0))
	defer stop()
	for m := range c.Moves(c.All()) {
		if other, more := next(); !more || other != m {
			break
		}
		n++
	}
	return n
}

// Len returns the number of moves.
func (c Course) Len() uint64 {
	if len(c.stretches) == 0 {
		return 0
	}
	return c.stretches[len(c.stretches)-1].end()
}

// find returns the index of the stretch with the move after the first k, or the
// number of stretches if there is no such move.
func (c Course) find(k uint64) int {
	return sort.Search(len(c.stretches), func(i int) bool { return c.stretches[i].end() > k })
}

// After returns the position after k moves, for k up to Len.
func (c Course) After(k uint64) solver.Position {
	if k == 0 {
		return c.Puzzle.Start
	}
	s := c.stretches[c.find(k-1)]
	return s.after(k - s.first)
}

// Moves yields the moves of a part.
func (c Course) Moves(part Part) iter.Seq[solver.Move] {
	return func(yield func(solver.Move) bool) {
		k := part.From
		for _, s := range c.stretches[c.find(k):] {
			for m := range s.moves(k - s.first) {
				if k >= part.To || !yield(m) {
					return
				}
				k++
			}
		}
	}
}

// Move returns the move after the first k, which must exist.
func (c Course) Move(k uint64) solver.Move {
	return slices.Collect(c.Moves(Part{From: k, To: k + 1}))[0]
}

// Solution returns the solution that the course begins with: how many of its moves are skipped,
// and how many of the course's moves are the ones that follow.
func (c Course) Solution() (solution solver.Solution, skipped, agreed uint64) {
	if len(c.stretches) == 0 || c.stretches[0].solution == nil {
		return c.Best, 0, 0
	}
	first := c.stretches[0]
	return *first.solution, first.skip, first.length
}

// Cut returns the course of the first k moves, for k up to Len.
func (c Course) Cut(k uint64) Course {
	if k == 0 {
		c.stretches = nil
		return c
	}
	last := c.find(k - 1)
	c.stretches = slices.Clone(c.stretches[:last+1])
	c.stretches[last].length = k - c.stretches[last].first
	return c
}

// Add returns the course with one more move, which must be legal. Len must be
// below the largest uint64.
func (c Course) Add(m solver.Move) Course {
	last := len(c.stretches) - 1
	if last < 0 || c.stretches[last].solution != nil || c.stretches[last].length == longestList {
		return c.with(listStretch(c.Len(), c.After(c.Len()), []solver.Move{m}))
	}
	old := c.stretches[last]
	longer := slices.Concat(old.list[:old.length], []solver.Move{m})
	c.stretches = c.stretches[:last]
	return c.with(listStretch(old.first, old.start, longer))
}

// Then returns the course followed by a solution's moves after its first skip,
// where the solution must be in the course's last position. Moves past number
// 2⁶⁴−1 are left out, as they could not be counted.
func (c Course) Then(solution solver.Solution, skip uint64) Course {
	length := min(solution.Len()-skip, math.MaxUint64-c.Len())
	if length == 0 {
		return c
	}
	return c.with(stretch{first: c.Len(), length: length, solution: &solution, skip: skip})
}

// with adds a stretch, without writing to the slice that other courses share.
func (c Course) with(s stretch) Course {
	c.stretches = append(slices.Clip(c.stretches), s)
	return c
}
