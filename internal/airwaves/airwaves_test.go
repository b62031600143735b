package airwaves

import (
	"fmt"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sim"
	"hanoi/solver"
)

// fly flies four rings on the virtual clock, and has the airwaves looked at after each tick.
func fly(static sim.Static, speed flight.Speed, look func(*Airwaves, *atc.Frame)) atc.Frame {
	p := solver.Classic(4, 3)
	a := &Airwaves{}
	a.SetStatic(!static.Clear())
	run := sim.Start(atc.Config{
		Puzzle: p, Moves: solver.Solve(p).Moves(0), Speed: speed, Lag: static.Lag,
		Fly: sim.NewDial(static, a.Overhear).Fly, Observe: a.Hear,
	})
	for more := true; more; {
		a.Advance(flight.Tick)
		more = run.Step()
		look(a, new(run.Frame()))
	}
	return run.Frame()
}

func TestListeningChangesNoFigure(t *testing.T) {
	for _, static := range []sim.Static{{}, {Lag: time.Second, Loss: 0.5}} {
		p := solver.Classic(4, 3)
		want := sim.Fly(atc.Config{Puzzle: p, Moves: solver.Solve(p).Moves(0), Lag: static.Lag, Fly: static.Fly})
		if got := fly(static, 1, func(*Airwaves, *atc.Frame) {}); got.Time != want.Time || got.Holds != want.Holds {
			t.Errorf("%+v: %v with %d holds; want %v with %d", static, got.Time, got.Holds, want.Time, want.Holds)
		}
	}
}

func TestEachMessageIsTrueWhenItSetsOut(t *testing.T) {
	seen := map[Kind]int{}
	fly(sim.Static{}, 1, func(a *Airwaves, sky *atc.Frame) {
		for _, m := range a.Messages() {
			if m.Way > 0 {
				continue
			}
			seen[m.Kind]++
			var f atc.Flight
			if slot := sky.Slot(m.Flight); slot >= 0 {
				f = sky.Flights[slot]
			}
			isTrue := map[Kind]bool{
				ClearedToLand: f.Limit == f.Route.Length(),
				Hold:          f.State == atc.Holding,
				GoOn:          f.State == atc.Flying,
				Landed:        !f.Active(),
			}
			if !isTrue[m.Kind] || m.Lost || m.Late {
				t.Errorf("%+v is sent about %+v", m, f)
			}
		}
	})
	if len(seen) != 4 {
		t.Errorf("the kinds seen are %v", seen)
	}
}

func TestALateMessageIsOnItsWayUntilItsFirstCopyArrives(t *testing.T) {
	a := &Airwaves{}
	a.SetStatic(true)
	a.Hear(atc.Event{Kind: atc.Dispatch, Flight: 1})
	a.Hear(atc.Event{Kind: atc.Clear, Flight: 1, Limit: 9, Length: 9})
	a.Overhear(sim.Fate{Flight: 1, Limit: 5, Delay: time.Second}) // an older clearance
	a.Overhear(sim.Fate{Flight: 1, Limit: 9, Lost: true})
	a.Overhear(sim.Fate{Flight: 1, Limit: 9, Lost: true})
	a.Overhear(sim.Fate{Flight: 1, Limit: 9, Delay: 4 * time.Second})
	a.Advance(quickest)
	if got := a.Messages(); len(got) != 2 || !got[0].Lost || got[0].Way != lostAt || !got[1].Repeat || got[1].Over() {
		t.Fatalf("got %+v", got)
	}
	a.Overhear(sim.Fate{Flight: 1, Limit: 9, Delay: time.Second})
	a.Advance(time.Second - time.Millisecond)
	before := a.Messages()
	a.Advance(time.Millisecond)
	if after := a.Messages(); len(after) != 1 || before[0].Over() || !after[0].Over() || after[0].Way < 0.999 {
		t.Errorf("it went from %+v to %+v", before, after)
	}
}

func TestOnABadRadioBothWaysAreSeenLateAndLost(t *testing.T) {
	seen := map[string]bool{}
	fly(sim.Static{Lag: 2 * time.Second, Loss: 0.5}, 1, func(a *Airwaves, _ *atc.Frame) {
		for _, m := range a.Messages() {
			if m.Late || m.Lost {
				seen[fmt.Sprint(m.Kind == Landed, m.Lost)] = true
			}
		}
	})
	if len(seen) != 4 {
		t.Errorf("got %v", seen)
	}
}

func TestAtHighSpeedMessagesAndLinesThinOut(t *testing.T) {
	var lines, readable []Line
	fly(sim.Static{}, 100, func(a *Airwaves, _ *atc.Frame) {
		lines = a.Lines()
		readable = a.ReadableLines()
		if n := len(a.Messages()); n > mostOnAClearRadio {
			t.Errorf("%d messages are in view", n)
		}
	})
	landing, closing := lines[len(lines)-2], lines[len(lines)-1]
	if landing.Kind != Landed || landing.Flight != 15 || closing.Closed != atc.Solved || readable[0].Flight > 6 {
		t.Errorf("got %+v", lines)
	}
}
