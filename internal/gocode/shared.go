package gocode

import (
	"slices"

	"hanoi/internal/gocode/machine"
)

// Shared are the things that a run's goroutines use, at one moment, in the order of their first use.
type Shared []SharedThing

// A SharedThing is a variable, a lock or the like.
type SharedThing struct {
	machine.Thing
	Used    bool  // anywhere in the run, and not only waited for
	Holders []int // of a lock, by their numbers
	ForRead bool  // they hold it for reading
}

// SharedAt returns the things of the whole run, as they are at one of its moments.
func (r *Run) SharedAt(moment int) Shared {
	var all Shared
	places := map[string]int{}
	meet := func(t machine.Thing) *SharedThing {
		if _, known := places[t.Name]; !known {
			places[t.Name] = len(all)
			all = append(all, SharedThing{Thing: machine.Thing{Kind: t.Kind, Name: t.Name, Capacity: t.Capacity}})
		}
		return &all[places[t.Name]]
	}
	for i, m := range r.Moments {
		if m.Thing.Name == "" {
			continue
		}
		t := meet(m.Thing)
		if i <= moment {
			t.apply(m.Event)
		}
		// What is first only read has had that value all along.
		if !t.Used && (m.Action == machine.Reads || m.Action == machine.Loads) {
			t.Value = m.Value
		}
		t.Used = true
	}
	for _, g := range r.Moments[moment].Goroutines {
		for _, e := range g.Next {
			if e.Thing.Name != "" {
				meet(e.Thing)
			}
		}
	}
	return all
}

func (t *SharedThing) apply(e machine.Event) {
	t.Thing = e.Thing
	switch {
	case e.Failed:
	case e.Action == machine.Locks || e.Action == machine.Tries:
		t.Holders, t.ForRead = []int{e.Who}, false
	case e.Action == machine.ReadLocks || e.Action == machine.TriesReading:
		t.Holders, t.ForRead = append(t.Holders, e.Who), true
	case e.Action == machine.Unlocks:
		t.Holders = nil
	case e.Action == machine.ReadUnlocks && len(t.Holders) > 0:
		own := max(slices.Index(t.Holders, e.Who), 0) // one goroutine may unlock for another
		t.Holders = slices.Delete(t.Holders, own, own+1)
	}
}

// Holders returns the goroutines that hold the lock with some name.
func (s Shared) Holders(name string) []int {
	for _, t := range s {
		if t.Name == name {
			return t.Holders
		}
	}
	return nil
}

// Circle returns goroutines of which each waits for a lock that the next holds, at the end of a run; or nil.
func (r *Run) Circle() []int {
	shared := r.SharedAt(len(r.Moments) - 1)
	waitsFor := map[int]int{}
	for _, g := range r.Last().Goroutines {
		if g.Blocked && len(g.Next) == 1 && len(shared.Holders(g.Next[0].Thing.Name)) > 0 {
			waitsFor[g.Number] = shared.Holders(g.Next[0].Thing.Name)[0]
		}
	}
	for _, g := range r.Last().Goroutines {
		circle := []int{g.Number}
		for next, waits := waitsFor[g.Number]; waits && len(circle) <= len(waitsFor); next, waits = waitsFor[next] {
			if next == g.Number {
				return circle
			}
			circle = append(circle, next)
		}
	}
	return nil
}
