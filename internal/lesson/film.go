package lesson

import (
	"cmp"
	"fmt"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/internal/playback"
)

// longestFilm bounds a scene whose event never comes, in ticks.
const longestFilm = 20_000

// A film is the stage for a scene that flies by itself. The real controller and flights
// run on the virtual clock, so it can stop at the very tick of an event, and is the same each time.
type film struct {
	slides model.Slides
	frames []atc.Frame // from the start of the run to the step's event
	shown  int
	step   Step

	playing bool
	ahead   time.Duration // that has passed since the frame that is shown
}

func newFilm(slides model.Slides, earlier []Step, step Step) (*film, error) {
	f := &film{slides: slides, step: step}
	begin := "start"
	for _, s := range earlier {
		begin = cmp.Or(s.Until, begin)
	}
	before, err := framesUntil(slides.Plan, begin)
	if err != nil {
		return nil, err
	}
	f.frames, err = framesUntil(slides.Plan, cmp.Or(step.Until, begin))
	if err != nil {
		return nil, err
	}
	if len(f.frames) < len(before) {
		return nil, fmt.Errorf("%q comes before %q", step.Until, begin)
	}
	f.show(len(before) - 1)
	return f, nil
}

// framesUntil flies a plan up to an event.
func framesUntil(plan playback.Plan, event string) (frames []atc.Frame, err error) {
	var name string
	var n uint64
	_, _ = fmt.Sscan(event, &name, &n) // some events have no number
	if name == "step" && plan.Script != nil && n <= uint64(len(plan.Script.Steps)) {
		plan.Script = &playback.Script{Steps: plan.Script.Steps[:n]}
		name = "end"
	}
	for frame := range plan.Frames() {
		frames = append(frames, frame)
		if plan.Script != nil && frame.Ending.Outcome == atc.Stopped {
			frames[len(frames)-1].Ending = atc.Ending{} // it is only the lesson that stops here
		}
		if hasHappened(&frame, name, n) {
			return frames, nil
		}
		if len(frames) == longestFilm {
			break
		}
	}
	return nil, fmt.Errorf("the event %q never comes", event)
}

func hasHappened(f *atc.Frame, event string, n uint64) bool {
	switch event {
	case "start":
		return true
	case "end":
		return f.Ending.Outcome != ""
	case "landed":
		return f.Landed >= n
	case "airborne":
		return uint64(f.Airborne()) >= n
	case "hold", "lane":
		slot := f.Slot(flight.Number(n))
		if slot < 0 || event == "lane" && f.Flights[slot].Route.Leg(f.Flights[slot].At) != flight.Cruise {
			return false
		}
		return f.Flights[slot].State == atc.Holding
	default:
		return false
	}
}

// show goes on to a frame.
func (f *film) show(frame int) {
	for ; f.shown < frame; f.shown++ {
		f.slides.See(&f.frames[f.shown+1])
	}
}

func (f *film) perform() error {
	f.playing = true
	return nil
}

func (f *film) tick(elapsed time.Duration) {
	f.ahead += time.Duration(float64(elapsed) * cmp.Or(f.step.Speed, 1))
	f.show(min(f.shown+int(f.ahead/flight.Tick), len(f.frames)-1))
	f.ahead %= flight.Tick
}

func (f *film) moving() bool { return f.playing && f.shown < len(f.frames)-1 }

func (f *film) skip() {
	if f.playing {
		f.show(len(f.frames) - 1)
	}
}

func (f *film) snapshot() *model.Snapshot {
	s := f.slides.Snapshot(&f.frames[f.shown])
	s.Hurried = f.moving() && f.step.Speed > 4
	// A question may be about the flight that is picked out. A task is to find out about it.
	asksAboutIt := len(f.step.Choices) > 0 && f.step.Until == ""
	if asksAboutIt || f.playing && !f.moving() {
		s.Focus = flight.Number(f.step.Focus)
	}
	return s
}

func (f *film) close() {}
