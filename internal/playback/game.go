package playback

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"hanoi/internal/movelist"
	"hanoi/internal/scenario"
	"hanoi/solver"
)

// A game begins with the first move by hand. Its moves are the session's course:
// undo goes back along it, and redo forward.
type game struct {
	on     bool
	helped bool   // the solver has made some of its moves
	alone  uint64 // how many were made before that

	// The solver's advice is kept for as long as it is followed. On more than
	// three towers, fresh advice at every move need not lead anywhere.
	advice   solver.Solution
	adviceAt uint64 // the move after which it was given
}

// Playing reports whether the course is a game.
func (s *Session) Playing() bool { return s.game.on }

// InProgress reports whether there is an unfinished game, which would be a loss.
func (s *Session) InProgress() bool {
	return s.game.on && s.Standing() > 0 && s.Position() != s.now.Puzzle.Goal
}

// Standing returns the move that a player would go on from: the last one queued,
// or the last that the solver has in the air.
func (s *Session) Standing() uint64 {
	if !s.auto && s.player == nil && s.State() != Finished {
		return s.fed
	}
	k := s.base + s.sky.Landed
	for _, f := range s.sky.Flights {
		if f.At > 0 {
			k = max(k, uint64(f.Number)-s.now.Before)
		}
	}
	return k
}

// Position returns where the rings will be, once those on their way have landed.
func (s *Session) Position() solver.Position { return s.now.After(s.Standing()) }

// Best returns the solver's own solution of the puzzle.
func (s *Session) Best() solver.Solution { return solver.Solve(s.now.Puzzle) }

// MayPick reports whether a player can take a ring from a tower now, and if not says why.
func (s *Session) MayPick(t solver.Tower) bool {
	switch {
	case s.Automatic():
		s.notice = Caption{Title: "The solver is flying", Detail: "Pause it to move rings by hand."}
	case s.Position().Top(t) == 0:
		s.Refuse(fmt.Errorf("tower %v is empty", t))
	default:
		s.notice = Caption{}
		return true
	}
	return false
}

// Move makes a move by hand. An illegal one is refused, and changes nothing.
func (s *Session) Move(from, to solver.Tower) {
	if !s.MayPick(from) {
		return
	}
	k, p := s.Standing(), s.Position()
	m := solver.Move{Ring: p.Top(from), From: from, To: to}
	next, err := p.Apply(m)
	if err == nil && len(s.feed) >= maxQueued {
		err = fmt.Errorf("%d moves are already waiting to fly", maxQueued)
	}
	if err != nil {
		s.Refuse(err)
		return
	}
	// A run that was fed beyond here, or a replay, cannot take the move.
	restart := s.auto || s.player != nil || s.State() == Finished || s.now.Before > 0
	course := scenario.Course{Puzzle: s.now.Puzzle, List: s.now.List}
	if s.game.on && k <= uint64(len(course.List)) {
		course.List = course.List[:k]
	} else {
		course, s.game.helped = s.now.Cut(k), true
	}
	s.game.helped = s.game.helped && k+s.now.Before > s.game.alone // unless its moves were undone
	restart = restart || course.Len() != k
	k, course.List = course.Len(), append(course.List, m)
	if s.now.Source, s.game.on = (scenario.Source{Course: course}), true; restart {
		s.jump(k)
	}
	s.fly(k+1, next == course.Puzzle.Goal)
}

// advise returns a solution, and the point in it from which it leads on from here.
func (s *Session) advise() (solver.Solution, uint64) {
	g, k, puzzle := &s.game, s.Standing(), s.now.Puzzle
	here := s.Position()
	fresh := solver.Solve(solver.Puzzle{Towers: puzzle.Towers, Start: here, Goal: puzzle.Goal})
	for _, old := range []game{*g, {advice: s.Best()}} {
		done := k - old.adviceAt
		if k >= old.adviceAt && done < old.advice.Len() && old.advice.After(done) == here && old.advice.Len()-done <= fresh.Len() {
			return old.advice, done
		}
	}
	g.advice, g.adviceAt = fresh, k
	return fresh, 0
}

// adopt makes the solver's advice the rest of the course.
func (s *Session) adopt() {
	advice, done := s.advise()
	course := s.now.Cut(s.fed)
	if course.Len() > math.MaxUint64-(advice.Len()-done) { // the moves could not be numbered
		course.Puzzle.Start, course.List = course.After(course.Len()), nil
	}
	if !s.game.helped {
		s.game.alone = course.Len()
	}
	s.now.Source, s.game.helped = scenario.Source{Course: course.Then(advice, done)}, true
	if course.Len() != s.fed {
		s.jump(course.Len())
	}
}

// Finish has the solver fly from wherever the rings stand.
func (s *Session) Finish() {
	if s.Position() == s.now.Puzzle.Goal {
		return
	}
	if k := s.Standing(); s.State() == Finished || !s.game.on && !s.now.Solves(k) {
		s.now.Tape, s.game.on = nil, true
		s.jump(k)
	}
	s.flyOn()
}

// Hint shows the solver's next move.
func (s *Session) Hint() {
	advice, done := s.advise()
	for m := range advice.Moves(done) {
		s.notice = hintCaption(m, advice.Len()-done, advice.Shortest())
		return
	}
}

// Shuffle scatters the rings, for a new game with the same goal.
func (s *Session) Shuffle() {
	p := s.now.Puzzle
	for old := p.Start; p.Start == old || p.Start == p.Goal; {
		letters := ""
		for range old.Rings() {
			letters += solver.Tower(rand.IntN(p.Towers)).String()
		}
		p.Start, _ = solver.ParsePosition(letters)
	}
	s.SetPuzzle(p)
}

// WriteGame writes the moves made so far as a move list.
func (s *Session) WriteGame(out io.Writer) error {
	course := s.now.Cut(s.Standing())
	return movelist.WriteGame(out, course.Puzzle, course.Moves(0, course.Len()), s.game.helped || !s.game.on && course.Len() > 0)
}
