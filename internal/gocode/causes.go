package gocode

import (
	"slices"

	"hanoi/internal/gocode/machine"
)

// This file looks back through a run for the usual causes of how it has ended. Each is a fact about this run alone.

// LastOf returns the latest moment with some action, by a goroutine or by machine.Nobody in particular.
func (r *Run) LastOf(action machine.Action, who int) (at int, found bool) {
	for i, m := range slices.Backward(r.Moments) {
		if m.Action == action && (who == machine.Nobody || m.Who == who) {
			return i, true
		}
	}
	return 0, false
}

// WasAddedTo reports whether the WaitGroup of a moment has been counted up before it.
func (r *Run) WasAddedTo(moment int) bool {
	return r.Skipped > 0 || slices.ContainsFunc(r.Moments[:moment], func(m Moment) bool {
		return m.Action == machine.Adds && m.Thing.Name == r.Moments[moment].Thing.Name
	})
}

// StaleLook returns a look that the two goroutines of a collision have both had, with the same result,
// before either has changed what it saw.
func (r *Run) StaleLook() (look machine.Event, found bool) {
	if r.Outcome != Collision {
		return look, false
	}
	one, other := r.Ending.Who, r.LastOfMove(r.Ending.Fault.Other).Who
	firstLook, firstChange := r.lookAndChange(one)
	secondLook, secondChange := r.lookAndChange(other)
	a, b := r.Moments[firstLook], r.Moments[secondLook]
	found = one != other && min(firstLook, secondLook) > 0 && max(firstLook, secondLook) < min(firstChange, secondChange)
	return a.Event, found && a.Thing.Name == b.Thing.Name && a.Value == b.Value && a.Value != ""
}

// lookAndChange returns the moments of a goroutine's last look at a variable, and of its next change to it; or zeros.
func (r *Run) lookAndChange(who int) (look, change int) {
	for i, m := range r.Moments {
		switch {
		case m.Who != who:
		case m.Action == machine.Reads || m.Action == machine.Loads:
			look, change = i, 0
		case (m.Action == machine.Writes || m.Action == machine.Stores) && change == 0:
			if m.Thing.Name == r.Moments[look].Thing.Name {
				change = i
			}
		}
	}
	return look, change
}

// Spin returns a line at which goroutines have done little but look at one variable again and again, or 0.
func (r *Run) Spin() int {
	const many = 200
	looks := map[int]int{}
	for _, m := range r.Moments {
		if m.Action == machine.Loads {
			looks[m.Line]++
		}
		if looks[m.Line] == many {
			return m.Line
		}
	}
	return 0
}

// HasRead returns what a goroutine has just read from the variable that it is about to write, at a moment; or "".
func (r *Run) HasRead(g machine.Goroutine, moment int) string {
	if len(g.Next) != 1 || g.Next[0].Action != machine.Writes {
		return ""
	}
	for _, m := range slices.Backward(r.Moments[:moment+1]) {
		if m.Who != g.Number {
			continue
		}
		if m.Action == machine.Reads && m.Thing.Name == g.Next[0].Thing.Name {
			return m.Value
		}
		break
	}
	return ""
}
