package machine

import (
	"slices"
	"strconv"
	"time"

	"hanoi/internal/gocode/sky"
)

// A Goroutine is where one stands.
type Goroutine struct {
	Number   int
	Function string // the outermost of the program's own that it is in and that has a name, or ""
	Line     int
	IsTimer  bool
	Blocked  bool    // it cannot make a step
	Next     []Event // what it is about to do; several for a select
}

// Goroutines returns those that have not ended.
func (m *Machine) Goroutines() []Goroutine {
	var all []Goroutine
	able := m.able()
	for who, g := range m.goroutines {
		if len(g.frames) == 0 {
			continue
		}
		shown := Goroutine{Number: g.number, Function: g.functionName(), IsTimer: g.isTimer}
		if g.hasEndedRun() {
			shown.Line = m.ending.Line
		} else {
			shown.Line, shown.Next = g.lineFrom(0), g.intentions()
			shown.Blocked = !able[who]
		}
		all = append(all, shown)
	}
	return all
}

func (g *goroutine) functionName() string {
	for _, f := range g.frames {
		source := f.fn.source
		if source != nil && source.Parent() == nil && source.Syntax() != nil && g.m.program.source.Line(source.Pos()) > 0 {
			return source.Name()
		}
	}
	return ""
}

// able returns, by their places, which goroutines have a step of their own or can take part in another's.
// Unlike Options, it also answers when the run has ended.
func (m *Machine) able() []bool {
	m.clearOptions()
	for who, g := range m.goroutines {
		if len(g.frames) > 0 && !g.hasEndedRun() {
			m.addOptions(who)
		}
	}
	able := make([]bool, len(m.goroutines))
	for _, o := range m.options {
		able[o.Who] = true
		if o.partner > 0 {
			able[o.partner-1] = true
		}
	}
	return able
}

// hasEndedRun reports whether the run has ended in the middle of one of this goroutine's instructions.
func (g *goroutine) hasEndedRun() bool { return g.m.ending != nil && g.m.ending.Who == g.number }

func (g *goroutine) isAtExchange() bool {
	if g.hasEndedRun() {
		return false
	}
	op := g.next().op
	return op != nil && op.exchange != nil
}

func (g *goroutine) intentions() []Event {
	in := g.next()
	e := Event{Who: g.number, Line: g.lineFrom(0)}
	switch op := in.op; {
	case op == nil && in.mayBegin && !in.repeats && g.m.isShown(g.r[in.touches], g):
		e.Action, e.Thing = Reads, Thing{Kind: Variable, Name: g.m.nameOf(g.r[in.touches], nil)}
		if in.writes {
			e.Action = Writes
		}
	case op == nil:
	case op.exchange != nil:
		return g.cases(op.exchange, e)
	case op.action == Begins || op.action == Finishes:
		e.Action, e.Move = op.action, int(g.r[0])-1
		if e.Move >= 0 && e.Move < len(g.m.flights) {
			e.Stage = min(g.m.flights[e.Move].Stage(), sky.Land)
		}
	case op.thing != NoThing && g.r[op.target] != 0:
		e.Action, e.Thing = op.action, Thing{Kind: op.thing, Name: g.m.nameOf(g.r[op.target], nil)}
		if op.action == Adds {
			e.Value = strconv.Itoa(int(g.r[1]))
		}
	default:
		e.Action = op.action
	}
	return []Event{e}
}

func (g *goroutine) cases(all *exchange, e Event) []Event {
	var events []Event
	for _, one := range all.cases {
		e.Action, e.Thing = Receives, g.m.channel(g.r[one.channel])
		if one.isSend {
			e.Action = Sends
		}
		events = append(events, e)
	}
	if len(events) == 0 {
		e.Action = Selects
		return []Event{e}
	}
	return events
}

// Involved returns the numbers of the goroutine that makes a step, and of its partner or Nobody.
func (m *Machine) Involved(o Option) (who, partner int) {
	g := m.goroutines[o.Who]
	if o.partner == 0 || !g.isAtExchange() {
		return g.number, Nobody
	}
	return g.number, m.goroutines[o.partner-1].number
}

// IsDefault reports whether a step is a select's default.
func (m *Machine) IsDefault(o Option) bool {
	return m.goroutines[o.Who].isAtExchange() && o.branch == defaultBranch
}

// Alive returns how many goroutines have not ended.
func (m *Machine) Alive() int { return len(m.goroutines) }

// Case returns which case of a select a step takes, or -1.
func (m *Machine) Case(o Option) int {
	if !m.goroutines[o.Who].isAtExchange() {
		return -1
	}
	return o.branch
}

// IsTimers reports whether a step is a timer's.
func (m *Machine) IsTimers(o Option) bool { return m.goroutines[o.Who].isTimer }

// IsSilent reports whether a step begins with nothing that a person would choose the time of.
func (m *Machine) IsSilent(o Option) bool {
	g := m.goroutines[o.Who]
	in := g.next()
	if in.op == nil {
		return !in.mayBegin || in.repeats || !m.isShown(g.r[in.touches], g)
	}
	return in.op.action == Picks || g.isTimer && in.op.exchange == nil
}

// Delay returns how long a step waits in an ordinary run, from when its goroutine gets there.
func (m *Machine) Delay(o Option) time.Duration {
	g := m.goroutines[o.Who]
	switch op := g.next().op; {
	case op == nil:
		return 0
	case op.action == Sleeps:
		return max(time.Duration(g.r[0]), 0)
	case op.action == Finishes:
		move := int(g.r[0]) - 1
		return m.program.Sky().Takes(move, m.flights[move].Stage())
	case g.isTimer && op.exchange != nil && op.exchange.cases[o.branch].isSend:
		return max(g.delay, 0)
	default:
		return 0
	}
}

// Leaves reports whether main could return now, and would leave goroutines that can never go on.
func (m *Machine) Leaves(options []Option) bool {
	if len(options) != 1 || options[0].Who != 0 {
		return false
	}
	op := m.goroutines[0].next().op
	isOwn := func(g *goroutine) bool { return !g.isTimer }
	return op != nil && op.action == Exits && slices.ContainsFunc(m.goroutines[1:], isOwn)
}
