package rule

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/words"
)

// A Who is the builder's first choice: the flights that a ring gives way to.
type Who struct {
	Name, Words string
	includes    func(own, other *atc.Flight) bool
}

// A What is its second: the airspace of theirs that the ring keeps out of.
type What struct {
	Name, Words string
	space       space
}

type space int

const (
	body space = iota
	leg
	rest
	route
	everything
)

func lastMoves(n flight.Number) func(own, other *atc.Flight) bool {
	return func(own, other *atc.Flight) bool { return other.Number < own.Number && own.Number-other.Number <= n }
}

var whos = []Who{
	{"earlier", "earlier moves", func(own, other *atc.Flight) bool { return other.Number < own.Number }},
	{"later", "later moves", func(own, other *atc.Flight) bool { return other.Number > own.Number }},
	{"last1", "the move just before", lastMoves(1)},
	{"last2", "the 2 moves just before", lastMoves(2)},
	{"last3", "the 3 moves just before", lastMoves(3)},
	{"last4", "the 4 moves just before", lastMoves(4)},
	{"smaller", "smaller rings", func(own, other *atc.Flight) bool { return other.Move.Ring < own.Move.Ring }},
	{"larger", "larger rings", func(own, other *atc.Flight) bool { return other.Move.Ring > own.Move.Ring }},
	{"airborne", "flights in the air", func(_, other *atc.Flight) bool { return other.Airborne() }},
	{"everyone", "everyone", func(_, _ *atc.Flight) bool { return true }},
}

var whats = []What{
	{"body", "where they are now", body},
	{"leg", "the rest of their leg", leg},
	{"rest", "the rest of their route", rest},
	{"route", "their whole route", route},
	{"sky", "the whole sky", everything},
}

// Whos lists the first choices.
func Whos() []Who { return slices.Clone(whos) }

// Whats lists the second choices.
func Whats() []What { return slices.Clone(whats) }

// A Built rule reads "give way to Who, and keep out of What".
type Built struct {
	Who  Who
	What What
}

// Name returns the rule's name, such as "earlier/rest".
func (b Built) Name() Name { return Name(b.Who.Name + "/" + b.What.Name) }

// Built returns the two choices of a rule, or false if it is not the builder's.
func (n Name) Built() (Built, bool) {
	who, what, _ := strings.Cut(string(n), "/")
	i := slices.IndexFunc(whos, func(w Who) bool { return w.Name == who })
	j := slices.IndexFunc(whats, func(w What) bool { return w.Name == what })
	if i < 0 || j < 0 {
		return Built{}, false
	}
	return Built{Who: whos[i], What: whats[j]}, true
}

// AllBuilt lists every rule that the builder can make.
func AllBuilt() (names []Name) {
	for _, who := range whos {
		for _, what := range whats {
			names = append(names, Built{Who: who, What: what}.Name())
		}
	}
	return names
}

func (b Built) describe() description {
	return description{
		name:    b.Name(),
		title:   "Home-made",
		summary: fmt.Sprintf("Give way to %s, and keep out of %s.", b.Who.Words, b.What.Words),
		build:   func() atc.Rule { return &b },
	}
}

// givesWay reports whether one flight gives way to another. Those of its own ring do not count.
func (b *Built) givesWay(own, other *atc.Flight) bool {
	return other.Active() && other.Move.Ring != own.Move.Ring && b.Who.includes(own, other)
}

// Clear implements atc.Rule.
func (b *Built) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	f := &sky.Flights[slot]
	// A short cut for a flight that has not used up its clearance, while that cannot grow.
	if i := sky.Slot(f.Behind); i >= 0 && f.At < f.Limit && b.givesWay(f, &sky.Flights[i]) {
		if stop, blocked := b.What.space.reach(sky, f, &sky.Flights[i]); blocked && stop == f.Limit {
			return f.Limit, f.Behind
		}
	}
	limit, behind := f.Route.Length(), flight.Number(0)
	for i := range sky.Flights {
		other := &sky.Flights[i]
		if !b.givesWay(f, other) {
			continue
		}
		stop, blocked := b.What.space.reach(sky, f, other)
		// If two flights block it at the same place, it waits for the earlier one.
		if blocked && (behind == 0 || stop < limit || stop == limit && other.Number < behind) {
			limit, behind = stop, other.Number
		}
	}
	return limit, behind
}

// reach returns how far a flight can go and stay a margin clear of some of another's airspace.
func (s space) reach(sky *atc.Frame, f, other *atc.Flight) (limit flight.Distance, blocked bool) {
	taken := make([]flight.Rect, 0, 3)
	switch s {
	case body:
		taken = append(taken, sky.Field.Body(other.Move.Ring, sky.Rings[other.Move.Ring-1]))
	case leg:
		taken = other.Route.AppendAirspace(taken, other.At)[:1]
	case rest:
		taken = other.Route.AppendAirspace(taken, other.At)
	case route:
		taken = other.Route.AppendAirspace(taken, 0)
	case everything:
		return f.At, true
	}
	for i := range taken {
		taken[i] = taken[i].Grow(sky.Field.Margin)
	}
	limit, stopper := f.Route.Reach(f.At, taken)
	return limit, stopper >= 0
}

// Fly implements atc.Referee. It says so if a ring has hit one that it takes no notice of.
func (b *Built) Fly(sky *atc.Frame, slot int, to flight.Distance) (flight.Distance, atc.Ending) {
	stop, end := atc.Lookout{}.Fly(sky, slot, to)
	if len(end.Rings) < 2 {
		return stop, end
	}
	own := &sky.Flights[slot]
	if i := sky.Slot(sky.NextFlight(end.Rings[1])); i >= 0 && !b.givesWay(own, &sky.Flights[i]) {
		why := fmt.Sprintf("Under this rule, move %d takes no notice of move %d.", own.Number, sky.Flights[i].Number)
		end.Reason = words.Join(end.Reason, why)
	}
	return stop, end
}

// Stuck implements atc.Referee.
func (*Built) Stuck(sky *atc.Frame, full bool) atc.Ending { return atc.Lookout{}.Stuck(sky, full) }
