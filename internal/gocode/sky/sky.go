// Package sky judges the three stages in which a Go program flies each of its moves.
// Nothing here keeps rings apart: it only says when they have met, or are out of turn.
package sky

import (
	"errors"
	"fmt"
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

// MostMoves is the longest list that a program can be given.
const MostMoves = 255

// A Stage is a part of a move.
type Stage uint8

// The stages, in their order.
const (
	Lift  Stage = iota // up its tower, to just under the lane
	Cross              // into the lane, along it, and down to just under it
	Land               // down to its place
	stages
)

// String returns the name of the stage's method.
func (s Stage) String() string { return [...]string{"Lift", "Cross", "Land"}[s] }

// A Progress says how far a move has got. It counts each stage's beginning, and its end.
type Progress uint8

// Landed is the progress of a move that is over.
const Landed = Progress(2 * stages)

// InStage reports whether a stage has begun and not ended.
func (p Progress) InStage() bool { return p%2 == 1 }

// Stage returns the stage that is under way, or else the next.
func (p Progress) Stage() Stage { return Stage(p / 2) }

func (p Progress) hasEnded(s Stage) bool { return p.Stage() > s }

// A Sky is a list of moves and their routes. It never changes.
type Sky struct {
	Field       *flight.Field
	Start, Goal solver.Position
	Plans       []flight.Plan

	// space is what each move's ring may fill, at each progress. It is empty while the ring is in a stack.
	space [][Landed + 1][]flight.Rect
}

// New returns the sky of some moves, which need not name their rings.
func New(start solver.Position, towers int, moves []solver.Move) (*Sky, error) {
	if len(moves) > MostMoves {
		return nil, fmt.Errorf("a Go program can fly at most %d moves", MostMoves)
	}
	if start.Rings() == 0 {
		return nil, errors.New("there are no rings")
	}
	s := &Sky{Field: flight.NewField(start.Rings(), towers), Start: start}
	at := start
	for i, m := range moves {
		m.Ring = at.Top(m.From)
		plan, next, err := s.Field.Plan(at, flight.Number(i+1), m)
		if err != nil {
			return nil, fmt.Errorf("move %d, %v to %v: %w", i+1, m.From, m.To, err)
		}
		s.Plans = append(s.Plans, plan)
		s.space = append(s.space, s.spaceOf(i))
		at = next
	}
	s.Goal = at
	return s, nil
}

// Stretch returns where a stage of a move, counted from 0, begins and ends on its route.
func (s *Sky) Stretch(move int, stage Stage) (from, to flight.Distance) {
	route := &s.Plans[move].Route
	underLane := s.Field.LaneY - s.Field.Lifted(0).Y
	marks := [...]flight.Distance{
		0,
		route.End(flight.Climb) - underLane,
		route.End(flight.Cruise) + underLane,
		route.Length(),
	}
	return marks[stage], marks[stage+1]
}

// Takes returns how long a stage takes.
func (s *Sky) Takes(move int, stage Stage) time.Duration {
	from, to := s.Stretch(move, stage)
	return flight.Speed(1).TimeFor(to - from)
}

// OneAtATime returns how long all stages take, one after another.
func (s *Sky) OneAtATime() (total time.Duration) {
	for move := range s.Plans {
		total += s.Takes(move, Lift) + s.Takes(move, Cross) + s.Takes(move, Land)
	}
	return total
}

// Space returns what a move's ring may fill at some progress.
func (s *Sky) Space(move int, at Progress) []flight.Rect { return s.space[move][at] }

func (s *Sky) spaceOf(move int) (space [Landed + 1][]flight.Rect) {
	plan := &s.Plans[move]
	body := func(at flight.Distance) flight.Rect { return s.Field.Body(plan.Move.Ring, plan.Route.Point(at)) }
	swept := func(from, to flight.Distance) flight.Rect {
		a, b := body(from), body(to)
		return flight.Rect{
			Left: min(a.Left, b.Left), Bottom: min(a.Bottom, b.Bottom),
			Right: max(a.Right, b.Right), Top: max(a.Top, b.Top),
		}
	}
	lifted, crossed := s.Stretch(move, Cross)
	enters, leaves := plan.Route.End(flight.Climb), plan.Route.End(flight.Cruise)
	space[1] = []flight.Rect{swept(0, lifted)}
	space[2] = []flight.Rect{body(lifted)}
	space[3] = []flight.Rect{swept(lifted, enters), swept(enters, leaves), swept(leaves, crossed)}
	space[4] = []flight.Rect{body(crossed)}
	space[5] = []flight.Rect{swept(crossed, plan.Route.Length())}
	return space
}
