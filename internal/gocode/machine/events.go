package machine

import (
	"cmp"
	"strconv"
	"strings"

	"hanoi/internal/gocode/sky"
	"hanoi/internal/words"
)

// An Event is something that a goroutine does, for a person to see.
type Event struct {
	Who    int // the goroutine's number; main's is 0
	Line   int
	Action Action
	Thing  Thing // as it is afterwards

	Value  string // that is read, written, sent, received, added or printed; or how long it sleeps
	Failed bool   // a try has
	Other  int    // the goroutine that is started, that receives at once or that is signalled; or Nobody

	Move  int // counted from 0
	Stage sky.Stage

	ByTimer, StartsTimer bool // a timer is a goroutine too, but none of the program's
	InLibrary            bool // it is not a statement of the program's own
}

// Nobody is no goroutine's number.
const Nobody = -1

// An Action is a kind of event.
type Action int

// The actions.
const (
	Computes Action = iota // nothing that others can see
	Starts
	Ends
	Exits // main returns
	Panics
	Prints
	Sleeps
	Yields
	Picks // the next key of a map

	Reads
	Writes
	Loads // these three are atomic
	Stores
	Changes

	Locks
	Tries
	Announces // that it waits to write
	Unlocks
	ReadLocks
	TriesReading
	ReadUnlocks
	Adds
	Awaits
	Enlists // among a Cond's waiters
	Wakes
	Signals
	Broadcasts

	Selects
	Defaults
	Sends
	Receives
	FindsClosed
	Closes
	Measures

	Begins // a stage
	Finishes
)

// A Thing is something that goroutines share.
type Thing struct {
	Kind  ThingKind
	Name  string
	Value string // of a variable, an atomic or a WaitGroup

	// Of a channel.
	Items    []string // the first few
	Count    int
	Capacity int
	Closed   bool
}

// A ThingKind is a kind of thing.
type ThingKind int

// The kinds.
const (
	NoThing ThingKind = iota
	Variable
	Atomic
	Lock
	Group
	Condition
	Channel
)

// line returns the line of the user's program that a goroutine is carrying out.
func (g *goroutine) line() int { return g.lineFrom(-1) }

// lineFrom returns the innermost line of the user's, from some way beside the top frame's pc.
func (g *goroutine) lineFrom(offset int) int {
	for i := len(g.frames) - 1; i >= 0; i-- {
		f := &g.frames[i]
		if line := f.fn.code[max(f.pc+offset, 0)].line; line > 0 {
			return line
		}
		offset = -1
	}
	return 0
}

func (m *Machine) tell(g *goroutine, e Event) {
	if m.Watch != nil {
		e.Who = g.number
		e.Line = cmp.Or(e.Line, g.line())
		e.ByTimer = g.isTimer
		e.InLibrary = len(g.frames) > 0 && g.top().fn.code[0].line == 0
		m.Watch(e)
	}
}

// ShowWritten chooses the variables that a person is to see: those which the runs so far have written while shared.
// It reports whether they are more than before.
func (p *Program) ShowWritten() (changed bool) {
	for _, s := range p.sites[1:] {
		if s.shown == nil && s.seen != nil {
			s.shown = make([]bool, len(s.seen))
		}
		for i, seen := range s.seen {
			if seen&plainWrite != 0 && s.line > 0 && !s.shown[i] {
				s.shown[i], changed = true, true
			}
		}
	}
	return changed
}

func (m *Machine) isShown(at Word, g *goroutine) bool {
	if !m.isShared(at) || g.top().fn.code[0].line == 0 { // the library's reads and writes are not
		return false
	}
	shown := m.object(at).site.shown
	return len(shown) > 0 && shown[at.offset()%len(shown)]
}

// brief returns a value in a few letters.
func (m *Machine) brief(s *shape, value []Word) string {
	const longest = 24
	if s.words == 0 {
		return ""
	}
	if s.words > longest || m.isLong(s, value) {
		return "…"
	}
	return words.Excerpt(strings.ReplaceAll(m.show(s, value), someAddress, "•"), longest)
}

// isLong reports whether a value leads straight to more than can be shown.
func (m *Machine) isLong(s *shape, value []Word) (long bool) {
	const most = 200
	s.eachRef(value, func(at Word) { long = long || len(m.object(at).words) > most })
	return long
}

// tellAccess tells of a read or a write, just before it is made.
func (g *goroutine) tellAccess(action Action, at Word, s *shape, written []Word) {
	m := g.m
	if !m.isShown(at, g) {
		return
	}
	if action == Reads {
		written = m.object(at).words[at.offset():][:s.words]
	}
	thing := Thing{Kind: Variable, Name: m.nameOf(at, s.typ), Value: m.brief(s, written)}
	m.tell(g, Event{Action: action, Thing: thing, Value: thing.Value})
}

func (g *goroutine) tellOfMethod(me method, at, outcome Word) {
	m := g.m
	if m.Watch == nil || me.thing == Atomic { // that tells of itself
		return
	}
	e := Event{Action: me.action, Thing: Thing{Kind: me.thing, Name: m.nameOf(at, nil)}, Other: Nobody}
	switch me.action {
	case Tries, TriesReading:
		e.Failed = outcome == 0
	case Signals:
		if m.chosen.partner > 0 {
			e.Other = m.goroutines[m.chosen.partner-1].number
		}
	case Adds, Awaits:
		e.Value = strconv.Itoa(int(outcome))
		e.Thing.Value = strconv.Itoa(int(m.object(at).words[at.offset()]))
	default:
	}
	m.tell(g, e)
}

func (g *goroutine) tellOfChannel(e Event, at Word, value []Word) {
	m := g.m
	if m.Watch == nil {
		return
	}
	e.Thing = m.channel(at)
	if len(value) > 0 {
		e.Value = m.brief(m.object(at).site.unit, value)
	}
	m.tell(g, e)
}

func (m *Machine) channel(at Word) Thing {
	const mostItems = 8
	if at == 0 {
		return Thing{Kind: Channel, Name: "a nil channel"}
	}
	o := m.object(at)
	t := Thing{Kind: Channel, Name: m.nameOf(at, nil), Closed: o.words[closedWord] != 0}
	t.Count, t.Capacity = int(o.words[countWord]), int(o.words[capacityWord])
	unit := o.site.unit
	for i := range min(t.Count, mostItems) {
		t.Items = append(t.Items, m.brief(unit, o.words[channelHeader+i*unit.words:][:unit.words]))
	}
	return t
}
