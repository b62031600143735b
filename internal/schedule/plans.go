package schedule

import (
	"iter"

	"hanoi/flight"
)

// plans are made as they are needed, and shared by the copies of a run.
type plans struct {
	all   iter.Seq[flight.Plan]
	first flight.Number
	made  []flight.Plan
	done  bool
}

// at returns a plan, counted from 0, or false if there are not that many.
func (p *plans) at(i int) (flight.Plan, bool) {
	if i >= len(p.made) && !p.done {
		// To begin again for twice as many is simpler than to keep an iterator open.
		wanted := 2*i + 64
		p.made = make([]flight.Plan, 0, wanted)
		for plan := range p.all {
			if len(p.made) == wanted {
				break
			}
			p.made = append(p.made, plan)
		}
		p.done = len(p.made) < wanted
	}
	if i >= len(p.made) {
		return flight.Plan{}, false
	}
	return p.made[i], true
}
