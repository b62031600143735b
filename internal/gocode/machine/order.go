package machine

import "slices"

// This file finds races, by the happens-before order of Go's memory model. It uses vector clocks.
//
// A goroutine that touches shared memory has a lane, and a time in it that goes up whenever it passes
// its knowledge on. A clock has the latest time in each lane that its holder comes after. Each
// access leaves a note of its lane and time, and races with any note that its own clock does not cover.

// A clock never changes.
type clock []uint32

func (c clock) covers(lane int, time uint32) bool { return lane < len(c) && c[lane] >= time }

func (c clock) coversAll(other clock) bool {
	for lane, time := range other {
		if time > 0 && !c.covers(lane, time) {
			return false
		}
	}
	return true
}

func (c clock) join(other clock) clock {
	if c.coversAll(other) {
		return c
	}
	if other.coversAll(c) {
		return other
	}
	joined := make(clock, max(len(c), len(other)))
	copy(joined, c)
	for lane, time := range other {
		joined[lane] = max(joined[lane], time)
	}
	return joined
}

// noLane is that of a goroutine which has left no note.
const noLane = -1

// now returns the goroutine's time, which no other clock covers yet.
func (g *goroutine) now() uint32 {
	if g.lane == noLane {
		g.lane = g.m.lanes
		g.m.lanes++
		g.passedOn = true
	}
	if g.passedOn {
		later := make(clock, max(len(g.clock), g.lane+1))
		copy(later, g.clock)
		later[g.lane]++
		g.clock = later
		g.passedOn = false
	}
	return g.clock[g.lane]
}

// release returns the goroutine's clock, for something that will come after all that it has done so far.
func (g *goroutine) release() clock {
	g.passedOn = true
	return g.clock
}

func (g *goroutine) acquire(c clock) {
	if !g.isTimer {
		g.clock = g.clock.join(c)
	}
}

// A posted clock lies at a place in an object, for whoever comes there next.
type posted struct {
	place int
	clock clock
}

func (o *object) findClock(place int) (int, bool) {
	return slices.BinarySearchFunc(o.clocks, place, func(p posted, place int) int { return p.place - place })
}

func (o *object) clockAt(place int) clock {
	if i, found := o.findClock(place); found {
		return o.clocks[i].clock
	}
	return nil
}

func (o *object) post(place int, c clock) {
	if i, found := o.findClock(place); found {
		o.clocks[i].clock = c
	} else if len(c) > 0 {
		o.clocks = slices.Insert(o.clocks, i, posted{place, c})
	}
}

// acquireAt puts the goroutine after all that has been released at an address.
func (g *goroutine) acquireAt(at Word) { g.acquire(g.m.object(at).clockAt(at.offset())) }

// releaseAt adds the goroutine's past to what has been released at an address.
func (g *goroutine) releaseAt(at Word) {
	o := g.m.object(at)
	o.post(at.offset(), o.clockAt(at.offset()).join(g.release()))
}

// accessKinds is a set of the kinds of access.
type accessKinds uint8

const (
	plainRead accessKinds = 1 << iota
	plainWrite
	atomicRead
	atomicWrite // which any use of a lock or a WaitGroup is
)

// rivals returns the kinds that one can race with.
func (k accessKinds) rivals() accessKinds {
	switch k {
	case plainRead:
		return plainWrite | atomicWrite
	case atomicRead:
		return plainWrite
	case atomicWrite:
		return plainRead | plainWrite
	default:
		return plainRead | plainWrite | atomicRead | atomicWrite
	}
}

func kindOf(a Action) accessKinds {
	switch a {
	case Reads, Sends:
		return plainRead
	case Writes, Closes:
		return plainWrite
	case Loads:
		return atomicRead
	default:
		return atomicWrite
	}
}

// A note is what is remembered of an access.
type note struct {
	kind accessKinds
	lane int
	time uint32
	by   Access // only for the message, and lost when a state is saved
}

// access checks an access to some words of a shared object.
//
// Most shared memory is only ever read, and notes of that would make equal states differ. So a kind
// of access is noted only where its site has been seen to get a rival kind too.
func (g *goroutine) access(at Word, words int, action Action) {
	o := g.m.object(at)
	s := o.site
	kind := kindOf(action)
	for place := at.offset(); place < at.offset()+words; place++ {
		seen := s.seenAt(place)
		if *seen&kind == 0 {
			if *seen&kind.rivals() != 0 {
				g.m.program.lessons++
			}
			*seen |= kind
		}
		if *seen&kind.rivals() != 0 && !g.m.Careless {
			g.note(address(at.id(), place), kind, action)
		}
	}
}

func (s *site) seenAt(place int) *accessKinds {
	if s.seen == nil {
		s.seen = make([]accessKinds, max(s.unit.words, 1))
	}
	if s.whole || len(s.seen) == 1 {
		return &s.seen[0]
	}
	return &s.seen[place%len(s.seen)]
}

func (o *object) makeNotes() {
	switch {
	case o.notes != nil:
	case o.site.whole:
		o.notes = make([][]note, 1)
	default:
		o.notes = make([][]note, len(o.words))
	}
}

func (g *goroutine) note(at Word, kind accessKinds, action Action) {
	o := g.m.object(at)
	o.makeNotes()
	mine := note{kind: kind, time: g.now(), by: Access{Who: g.number, Action: action}}
	mine.lane = g.lane
	if g.m.Watch != nil {
		mine.by.Line = g.line()
	}
	notes := o.notes[at.offset()]
	kept := notes[:0]
	for _, earlier := range notes {
		ordered := g.clock.covers(earlier.lane, earlier.time)
		if !ordered && kind.rivals()&earlier.kind != 0 {
			g.end(Ending{Kind: Raced, Race: Race{Name: g.m.nameOf(at, nil), Earlier: earlier.by, Later: mine.by}})
		}
		// Whatever would race with one that comes before this, and has no other rivals, races with this too.
		if !ordered || earlier.kind.rivals()&^kind.rivals() != 0 {
			kept = append(kept, earlier)
		}
	}
	if action != Closes || g.m.program.source.Recovers { // otherwise a later send ends the program in any case
		kept = append(kept, mine)
	}
	o.notes[at.offset()] = kept
}
