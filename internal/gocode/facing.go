package gocode

import (
	"slices"

	"hanoi/internal/gocode/machine"
)

// FaceToFace returns a race's run in an order that shows why it matters: the first goroutine is kept
// standing before the variable until the second is there too, and then they take turns, read by read and
// write by write. If that cannot be arranged, it returns the run as it is.
func (r *Run) FaceToFace() *Run {
	if r.Outcome != Race || r.Skipped > 0 {
		return r
	}
	race := r.Ending.Race
	both := []machine.Access{race.Earlier, race.Later}
	heldFrom := map[int]int{}
	for _, a := range both {
		heldFrom[a.Who] = r.firstStepOf(a, race.Name)
	}
	shown := r.program.newRun()
	shown.m.Careless = true
	for i, s := range r.steps {
		if from, isHeld := heldFrom[s.who]; isHeld && i >= from {
			continue
		}
		if !shown.repeat(s) {
			return r
		}
	}
	if !shown.standsAt(race.Earlier, race.Name) || !shown.standsAt(race.Later, race.Name) {
		return r
	}
	const turns = 2 // a read and a write
	for range turns {
		for _, a := range both {
			if shown.standsAt(a, race.Name) {
				shown.repeat(step{who: a.Who, partner: machine.Nobody, which: -1})
			}
		}
	}
	shown.Ending, shown.Outcome, shown.Schedule = r.Ending, Race, r.Schedule
	return shown
}

// firstStepOf returns the step in which a goroutine begins its last use of a variable on some line.
func (r *Run) firstStepOf(a machine.Access, name string) int {
	first := len(r.steps)
	for _, m := range slices.Backward(r.Moments) {
		isIt := m.Who == a.Who && m.Line == a.Line && m.Thing.Name == name
		if isIt {
			first = m.step
		} else if m.Who == a.Who && first < len(r.steps) {
			break
		}
	}
	return first
}

// repeat makes the step that is like one of another run, and reports whether there is one.
func (r *Run) repeat(s step) bool {
	for _, o := range r.m.Options() {
		if who, partner := r.m.Involved(o); who == s.who && partner == s.partner && r.m.Case(o) == s.which {
			r.makeStep(step{Option: o, isChoice: true})
			return true
		}
	}
	return false
}

func (r *Run) standsAt(a machine.Access, name string) bool {
	return r.Ending == nil && slices.ContainsFunc(r.Standing(), func(g machine.Goroutine) bool {
		return g.Number == a.Who && g.Line == a.Line && len(g.Next) == 1 && g.Next[0].Thing.Name == name
	})
}

// LostUpdate reports whether the run ends with two goroutines reading one value and then both writing.
func (r *Run) LostUpdate() (read, written string, isLost bool) {
	accesses := slices.DeleteFunc(slices.Clone(r.Moments), func(m Moment) bool { return m.Thing.Kind != machine.Variable })
	if r.Outcome != Race || len(accesses) < 4 {
		return "", "", false
	}
	last := accesses[len(accesses)-4:]
	for i, want := range []machine.Action{machine.Reads, machine.Reads, machine.Writes, machine.Writes} {
		if last[i].Action != want || last[i].Thing.Name != r.Ending.Race.Name || last[i].Who != last[i%2].Who {
			return "", "", false
		}
	}
	return last[0].Value, last[3].Value, last[0].Who != last[1].Who && last[0].Value != "" &&
		last[2].Value == last[3].Value
}
