// Package atc is air traffic control: it owns the airspace and hands out
// clearances, so that rings never collide, land out of order or deadlock.
//
// RightOfWay is the rule; the program's others are in internal/rule. A
// Controller applies it, as a state machine with no clock or channel. Start puts
// the controller in an event loop, with a dispatcher and a goroutine for each
// flight. They share no memory and take no locks: they only send messages.
package atc

import (
	"iter"
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

// A Config describes a run. Only Puzzle, which must be valid, and Moves are required.
type Config struct {
	// Puzzle starts at the position before the first of Moves.
	Puzzle solver.Puzzle
	// Moves is flown up to its first illegal move. In a live Run it may wait
	// for more moves, but it must then return for the run to stop.
	Moves iter.Seq[solver.Move]
	// Skipped is how many moves were made before the run.
	Skipped uint64

	Threads int           // 1 to MaxThreads, by default MaxThreads
	Speed   flight.Speed  // by default 1
	Lag     time.Duration // how late a message can be; ATC waits that much longer before it gives up
	Rule    Rule          // by default RightOfWay

	// Fly is the body of each flight, by default flight.Fly. A replacement can
	// wrap the radio before it calls that.
	Fly func(flight.Plan, flight.Radio)
	// Observe, if set, is given every event, in order and one at a time.
	Observe func(Event)
}

// WithDefaults returns the config with everything optional filled in.
func (c Config) WithDefaults() Config {
	if c.Threads < 1 || c.Threads > MaxThreads {
		c.Threads = MaxThreads
	}
	c.Speed = inRange(c.Speed)
	if c.Rule == nil {
		c.Rule = RightOfWay{}
	}
	if c.Fly == nil {
		c.Fly = flight.Fly
	}
	if c.Observe == nil {
		c.Observe = func(Event) {}
	}
	return c
}

func inRange(s flight.Speed) flight.Speed {
	if s > 0 {
		return min(max(s, flight.MinSpeed), flight.MaxSpeed)
	}
	return 1
}
