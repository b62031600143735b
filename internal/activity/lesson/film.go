package lesson

import (
	"cmp"
	"fmt"
	"regexp"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/pack"
)

// longestFilm bounds a scene whose event never comes, in ticks.
const longestFilm = 20_000

// A film is the stage for a scene that flies by itself. The real controller and flights
// run on the virtual clock, so it can stop at the very tick of an event, and is the same each time.
type film struct {
	activity activity.Tabbed
	step     pack.Step

	ticks   int // that have been skipped
	playing bool
	arrived bool          // at the step's event
	ahead   time.Duration // that has passed since the last tick
}

func newFilm(shown activity.Tabbed, earlier []pack.Step, step pack.Step) (stage, error) {
	f := &film{activity: shown, step: step, arrived: step.Until == ""}
	shown.Run()
	shown.Tick(0)
	for _, s := range earlier {
		if err := f.flyTo(cmp.Or(s.Until, "start")); err != nil {
			shown.Close()
			return nil, err
		}
	}
	return f, nil
}

var events = regexp.MustCompile(`^(start|end|(landed|airborne|hold|lane|step) +\d{1,9})$`)

// flyTo goes at once to an event.
func (f *film) flyTo(event string) error {
	if !events.MatchString(event) {
		return fmt.Errorf(
			"there is no event %.30q; there are start, end, and landed, airborne, hold, lane or step with a number",
			event,
		)
	}
	for ; f.ticks < longestFilm; f.ticks++ {
		if f.hasHappened(event) {
			return nil
		}
		f.activity.Tick(flight.Tick)
	}
	return fmt.Errorf("the event %.30q never comes", event)
}

func (f *film) hasHappened(event string) bool {
	var name string
	var n uint64
	_, _ = fmt.Sscan(event, &name, &n) // some events have no number
	sky := f.activity.Motion().Frame
	switch name {
	case "start":
		return true
	case "end":
		return sky.Ending.Outcome != ""
	case "step":
		return uint64(f.activity.Look().Steps) >= n
	case "landed":
		return sky.Landed >= n
	case "airborne":
		return uint64(sky.Airborne()) >= n
	case "hold", "lane":
		slot := sky.Slot(flight.Number(n))
		if slot < 0 || name == "lane" && sky.Flights[slot].Route.Leg(sky.Flights[slot].At) != flight.Cruise {
			return false
		}
		return sky.Flights[slot].State == atc.Holding
	default:
		return false
	}
}

func (f *film) shown() activity.Tabbed { return f.activity }

func (f *film) perform() error {
	f.playing = true
	return nil
}

func (f *film) moving() bool { return f.playing && !f.arrived }

func (f *film) tick(elapsed time.Duration) {
	f.ahead += time.Duration(float64(elapsed) * cmp.Or(f.step.Speed, 1))
	for ; f.ahead >= flight.Tick && f.moving(); f.ahead -= flight.Tick {
		f.activity.Tick(flight.Tick)
		f.arrived = f.hasHappened(f.step.Until)
	}
}

func (f *film) skip() error {
	if !f.moving() {
		return nil
	}
	f.arrived = true
	return f.flyTo(f.step.Until)
}

func (f *film) dress(b *deck.Board) {
	b.Hurried = f.moving() && flight.Speed(f.step.Speed) > deck.FastestReadable
	b.Routes = !b.Hurried
	// A question may be about the flight that is picked out. A task is to find out about it.
	asksAboutIt := len(f.step.Choices) > 0 && f.step.Until == ""
	if focus := flight.Number(f.step.Focus); (asksAboutIt || f.playing && f.arrived) && b.Frame.Slot(focus) >= 0 {
		b.Focus = focus
	}
}
