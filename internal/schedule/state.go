package schedule

import (
	"cmp"
	"encoding/binary"
	"slices"

	"hanoi/atc"
	"hanoi/flight"
)

// AppendState appends all that the rest of the run depends on. It is no hash: two
// runs of one config have the same bytes only if they stand at the same point.
//
// Which flights have landed follows from those that have not, and so does the place
// of every ring. With anySlot, it does not count which slot a flight has or whom it waits for.
func (r *Run) AppendState(state []byte, anySlot bool) []byte {
	type place struct {
		number, behind flight.Number // 0 for a free slot
		at, limit      flight.Distance
	}
	var places [atc.MaxThreads]place
	for slot := range places {
		f := r.control.Flight(slot)
		places[slot] = place{number: f.Number, behind: f.Behind, at: f.At, limit: f.Limit}
	}
	if anySlot {
		slices.SortFunc(places[:], func(a, b place) int { return cmp.Compare(a.number, b.number) })
	}
	next := r.plans.first + flight.Number(r.dispatched)
	state = binary.AppendUvarint(state, uint64(r.dispatched))
	for _, p := range places {
		if p.number == 0 {
			state = append(state, 0)
			continue
		}
		state = binary.AppendUvarint(state, uint64(next-p.number))
		state = binary.AppendUvarint(state, uint64(p.at))
		state = binary.AppendUvarint(state, uint64(p.limit-p.at))
		if !anySlot {
			state = binary.AppendUvarint(state, uint64(p.behind))
		}
	}
	if stateful, ok := r.rule.(Stateful); ok {
		state = stateful.AppendState(state)
	}
	return state
}
