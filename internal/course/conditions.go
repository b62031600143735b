package course

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/words"
)

// A Part is a course's moves after the first From, up to and including move To.
type Part struct {
	From, To uint64
}

// Len returns the number of moves in the part.
func (p Part) Len() uint64 { return p.To - p.From }

// All returns the part that is the whole course.
func (c Course) All() Part { return Part{To: c.Len()} }

// Part returns at most limit moves after the first skip, for skip up to Len.
func (c Course) Part(skip, limit uint64) Part {
	return Part{From: skip, To: skip + min(limit, c.Len()-skip)}
}

// Conditions say how a course is flown.
type Conditions struct {
	Speed   flight.Speed
	Threads int
	Rule    rule.Name
	Static  sim.Static
}

// Normal returns the conditions that apply unless the user chooses others.
func Normal() Conditions {
	return Conditions{Speed: 1, Threads: atc.MaxThreads, Rule: rule.ATC}
}

// Flyable returns the conditions with ATC in place of a rule that is known only
// by its name in a recording.
func (c Conditions) Flyable() Conditions {
	c.Rule = c.Rule.Flyable()
	return c
}

// Config returns the run that flies a part of the course in flyable conditions.
func (c Course) Config(part Part, conditions Conditions) atc.Config {
	return atc.Config{
		Puzzle:  c.Puzzle.From(c.After(part.From)),
		Moves:   c.Moves(part),
		Skipped: c.Before + part.From,
		Threads: conditions.Threads,
		Speed:   conditions.Speed,
		Lag:     conditions.Static.Lag,
		Rule:    conditions.Rule.New(),
		Fly:     conditions.Static.Fly,
	}.WithDefaults()
}

// PerMove estimates the time from one landing to the next under ATC on a clear
// radio, by flying a few samples of the course on the virtual clock.
func (c Course) PerMove(speed flight.Speed, threads int) words.Seconds {
	// A slow run only takes more ticks to the same result, so a faster one stands in for it.
	const slowest = 4
	faster := max(slowest/speed, 1)
	conditions := Conditions{Speed: speed * faster, Threads: threads, Rule: rule.ATC}

	var flown time.Duration
	var landed uint64
	for _, part := range c.samples() {
		last := sim.Fly(c.Config(part, conditions))
		flown += last.Time
		landed += last.Landed
	}
	return words.Seconds(flown.Seconds() * float64(faster) / float64(max(landed, 1)))
}

// samples returns a few short parts that are spread over the course.
func (c Course) samples() []Part {
	const count, size = 4, 48
	if c.Len() <= count*size {
		return []Part{c.All()}
	}
	gap := c.Len() / (2*count + 1)
	var parts []Part
	for i := range uint64(count) {
		parts = append(parts, c.Part(gap*(2*i+1), size))
	}
	return parts
}
