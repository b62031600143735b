package code

import (
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/gocode/sky"
	"hanoi/solver"
)

// Poses say where the rings are at each moment of a run.
type poses struct {
	run    *gocode.Run
	begun  map[leg]time.Duration
	meet   map[leg]flight.Distance // where the two of a collision touch
	pilots map[int]int             // the goroutine that first flies each move
}

// A leg is one stage of one move.
type leg struct {
	move  int
	stage sky.Stage
}

func posesOf(run *gocode.Run) poses {
	p := poses{run: run, begun: map[leg]time.Duration{}, meet: map[leg]flight.Distance{}, pilots: map[int]int{}}
	for _, m := range slices.Backward(run.Moments) {
		if m.Action == machine.Begins {
			p.begun[leg{m.Move, m.Stage}] = m.Time
			p.pilots[m.Move] = m.Who
		}
	}
	if run.Outcome == gocode.Collision {
		p.findMeeting(run.Ending.Fault)
	}
	return p
}

// findMeeting looks for the first places in their stages at which two rings touch.
func (p poses) findMeeting(f *sky.Fault) {
	const tries = 60
	s := p.run.Sky
	hitter, hit := leg{f.Move, f.Stage}, leg{f.Other, f.Progress.Stage()}
	along := func(l leg, share int) (flight.Distance, flight.Rect) {
		from, to := s.Stretch(l.move, l.stage)
		plan := &s.Plans[l.move]
		at := from + (to-from)*flight.Distance(share)/tries
		return at, s.Field.Body(plan.Move.Ring, plan.Route.Point(at))
	}
	for offset := range tries + 1 {
		share := tries/2 + offset/2 - offset%2*offset // outwards from the middle
		if !f.Progress.InStage() {
			share = 0
		}
		theirs, body := along(hit, max(share, 0))
		for own := range tries + 1 {
			if at, mine := along(hitter, own); mine.Overlaps(body) {
				p.meet[hitter], p.meet[hit] = at, theirs
				return
			}
		}
	}
}

// distance returns how far along its route a move is at a moment.
func (p poses) distance(move, moment int) flight.Distance {
	s, m := p.run.Sky, p.run.Moments[moment]
	progress := m.Flights[move]
	if progress == sky.Landed {
		return s.Plans[move].Route.Length()
	}
	l := leg{move, progress.Stage()}
	from, to := s.Stretch(move, l.stage)
	meeting, meets := p.meet[l]
	switch {
	case !progress.InStage():
		return from
	case meets && (!p.run.IsTimed || moment == len(p.run.Moments)-1):
		return meeting
	case p.run.IsTimed:
		share := min(float64(m.Time-p.begun[l])/float64(s.Takes(move, l.stage)), 1)
		return from + flight.Distance(float64(to-from)*share)
	default:
		return (from + to) / 2
	}
}

// frame returns the sky some of the way to a moment from the one before.
func (p poses) frame(moment int, way float64) atc.Frame {
	s, m := p.run.Sky, p.run.Moments[moment]
	frame := atc.NewFrame(s.Field, s.Start)
	slot := 0
	for move, plan := range s.Plans {
		if m.Flights[move] == 0 {
			continue
		}
		now := p.distance(move, moment)
		before := p.distance(move, max(moment-1, 0))
		at := before + flight.Distance(float64(now-before)*way)
		frame.Rings[plan.Move.Ring-1] = plan.Route.Point(at)
		if at == plan.Route.Length() {
			frame.Landed++
		} else if slot < atc.MaxThreads {
			frame.Flights[slot] = atc.Flight{Plan: plan, State: atc.Flying, At: at, Limit: plan.Route.Length()}
			if p.isBlocked(move, m) {
				frame.Flights[slot].State = atc.Holding
			}
			slot++
		}
	}
	return frame
}

func (p poses) isBlocked(move int, m gocode.Moment) bool {
	return slices.ContainsFunc(m.Goroutines,
		func(g machine.Goroutine) bool { return g.Number == p.pilots[move] && g.Blocked })
}

// ringOf returns the ring that a goroutine flies, or 0 if it flies none or several.
func (p poses) ringOf(goroutine int) (ring solver.Ring) {
	for move, pilot := range p.pilots {
		if pilot == goroutine && ring != 0 {
			return 0
		}
		if pilot == goroutine {
			ring = p.run.Sky.Plans[move].Move.Ring
		}
	}
	return ring
}

// ending returns how a run has ended, as the sky shows it.
func ending(run *gocode.Run, frame *atc.Frame) atc.Ending {
	ring := func(move int) solver.Ring { return run.Sky.Plans[move].Move.Ring }
	switch run.Outcome {
	case gocode.Solved:
		return atc.Ending{Outcome: atc.Solved}
	case gocode.Collision:
		f := run.Ending.Fault
		return atc.Ending{Outcome: atc.Collision, Rings: []solver.Ring{ring(f.Move), ring(f.Other)}}
	case gocode.Misordered:
		if f := run.Ending.Fault; f.Kind != sky.NoSuchMove {
			return atc.Ending{Outcome: atc.Misordered, Rings: []solver.Ring{ring(f.Move)}}
		}
	case gocode.Deadlock:
		return deadlock(run, frame)
	default:
	}
	return atc.Ending{Outcome: atc.Stopped}
}

// deadlock marks the rings that wait in the air, each with an arrow to one whose goroutine holds its lock.
func deadlock(run *gocode.Run, frame *atc.Frame) atc.Ending {
	end := atc.Ending{Outcome: atc.Deadlock}
	shared := run.SharedAt(len(run.Moments) - 1)
	flights := map[int]atc.Flight{}
	for _, f := range frame.Flights {
		if f.Active() {
			flights[run.LastOfMove(int(f.Number)-1).Who] = f
		}
	}
	for _, g := range run.Last().Goroutines {
		f, flies := flights[g.Number]
		if !flies || len(g.Next) == 0 {
			continue
		}
		end.Rings = append(end.Rings, f.Move.Ring)
		for _, holder := range shared.Holders(g.Next[0].Thing.Name) {
			if other, alsoFlies := flights[holder]; alsoFlies {
				end.Waits = append(end.Waits, atc.Wait{Flight: f.Number, Behind: other.Number})
			}
		}
	}
	return end
}
