// Package game is a game by hand: its history, the solver's advice, and who made
// which move. It has no clock and draws nothing.
//
// A Game never changes: a move returns a new one. Its history is a course, and a
// player stands after some of that course's moves: the parameter "at" says how many.
// To undo is to stand one move earlier, and to redo is to stand one move later.
package game

import (
	"math"
	"math/rand/v2"
	"slices"

	"hanoi/internal/course"
	"hanoi/solver"
)

// A Game is the moves so far, with any that were undone or are advised after them.
type Game struct {
	course    course.Course
	help      []course.Part // the moves that were not made by hand, in order
	advice    givenAdvice
	hinted    bool // the player has asked for advice
	headStart bool // moves were made before its course begins
	recounted bool // the history outgrew the move numbers, and began again
}

// TakeOver begins a game after some moves of a course. They count as help.
func TakeOver(c course.Course, at uint64) Game {
	g := Game{course: c.Cut(at), headStart: c.Before > 0}
	g.course.Before = 0 // a game counts its own moves
	return g.helpedIn(course.Part{To: at})
}

// Resume goes on with a saved game. The file does not say which moves were the
// solver's, so a helped game stays helped until it is undone to the start.
func Resume(c course.Course, helped bool) Game {
	g := Game{course: c}
	if helped {
		return g.helpedIn(course.Part{To: min(1, c.Len())})
	}
	return g
}

// Course returns the game's history.
func (g Game) Course() course.Course { return g.course }

// Recounted reports whether more moves were made than can be counted, so that
// the course no longer begins where the game did.
func (g Game) Recounted() bool { return g.recounted }

// Helped reports whether any of the first moves was not made by hand.
func (g Game) Helped(at uint64) bool {
	return g.headStart || g.recounted || len(g.help) > 0 && g.help[0].From < at
}

// WithHint returns the game once its player has asked for advice.
func (g Game) WithHint() Game {
	g.hinted = true
	return g
}

// Hinted reports whether the player has asked for advice.
func (g Game) Hinted() bool { return g.hinted }

// Unfinished reports whether moves have been made that have not reached the goal.
func (g Game) Unfinished(at uint64) bool {
	return at > 0 && g.course.After(at) != g.course.Puzzle.Goal
}

// Move makes a move by hand, in place of any that followed. The new move is the
// last of the game that it returns. An illegal one is a *solver.MoveError.
func (g Game) Move(at uint64, from, to solver.Tower) (Game, error) {
	position := g.course.After(at)
	move := solver.Move{Ring: position.Top(from), From: from, To: to}
	if _, err := g.course.Puzzle.Apply(position, move); err != nil {
		return g, err
	}
	g = g.forgetAfter(at)
	g.course = g.course.Add(move)
	return g, nil
}

// Finish has the solver's advice follow, in place of any moves that did. It
// returns the game, and how many of its moves come before that advice.
func (g Game) Finish(at uint64) (Game, uint64) {
	g = g.forgetAfter(at)
	at = g.course.Len()
	g, advice := g.Advise(at)
	for _, m := range advice.back {
		g.course = g.course.Add(m)
	}
	g.course = g.course.Then(advice.solution, advice.done)
	return g.helpedIn(course.Part{From: at, To: g.course.Len()}), at
}

// forgetAfter drops the moves after the first at, to make room for others. After
// move 2⁶⁴−1 there is no room, so the count begins again from that position.
func (g Game) forgetAfter(at uint64) Game {
	if at == math.MaxUint64 {
		return Game{course: course.Solve(g.puzzleFrom(at)).Cut(0), recounted: true}
	}
	g.course = g.course.Cut(at)
	g.help = g.helpUpTo(at)
	return g
}

// puzzleFrom returns what is left of the puzzle after some moves.
func (g Game) puzzleFrom(at uint64) solver.Puzzle { return g.course.Puzzle.From(g.course.After(at)) }

// helpUpTo returns the help among the first moves, in a slice of its own.
func (g Game) helpUpTo(at uint64) []course.Part {
	var help []course.Part
	for _, part := range g.help {
		if part.From < at {
			help = append(help, course.Part{From: part.From, To: min(part.To, at)})
		}
	}
	return help
}

func (g Game) helpedIn(part course.Part) Game {
	if part.Len() > 0 {
		g.help = append(slices.Clip(g.help), part)
	}
	return g
}

// Shuffle returns the puzzle with a random start that is neither the old one nor the goal, and can
// be solved. A variant may have so few of those that none is found, and then the puzzle stays as it is.
func Shuffle(p solver.Puzzle) solver.Puzzle {
	const tries = 1000
	best := solver.Solve(p)
	start := p.Start
	for range tries {
		for r := range solver.Ring(p.Rings()) {
			start = start.Place(r+1, solver.Tower(rand.IntN(p.Towers)))
		}
		isNew := start != p.Start && start != p.Goal
		if isNew && (p.Variant.IsClassic() || best.From(start).Shortest()) {
			return p.From(start)
		}
	}
	return p
}
