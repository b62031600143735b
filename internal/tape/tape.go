package tape

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/recording"
	"hanoi/internal/rule"
	"hanoi/internal/words"
	"hanoi/solver"
)

// maxEvents bounds a tape's memory, to about 200 MB.
const maxEvents = 5_000_000

// A Tape is a whole recording, ready to be replayed. It does not change.
type Tape struct {
	Puzzle  solver.Puzzle
	Skipped uint64 // moves made before it began
	Moves   []solver.Move
	Speed   flight.Speed // that it began at
	Threads int
	Rule    rule.Name // as the recording names it, known or not

	field   *flight.Field
	scale   float64 // from the recording's units to the field's
	entries []entry
	ending  atc.Ending
	timed   bool // the speed is known, and with it how long a move takes alone
	stepped bool // a flight reports only at the end of each step
}

// An entry is an event, made small.
type entry struct {
	time   time.Duration
	flight flight.Number
	kind   atc.Kind
	a, b   int32 // what they hold depends on the kind, as these methods show
}

func (e entry) limit() flight.Distance { return flight.Distance(e.a) }

func (e entry) point() flight.Point {
	return flight.Point{X: flight.Distance(e.a), Y: flight.Distance(e.b)}
}

func (e entry) behind() flight.Number { return e.flight - flight.Number(e.a) }

func (e entry) landingSpeed() flight.Speed { return flight.Speed(e.a) / 1000 }

// kinds are the strings that all entries share, so that none keeps one of its own.
var kinds = []atc.Kind{atc.Position, atc.Clear, atc.Dispatch, atc.Hold, atc.Resume, atc.Land, atc.End}

// Load reads a recording. It need not be sound, but its moves must be legal.
func Load(in io.Reader) (*Tape, error) {
	r, err := recording.NewReader(in)
	if err != nil {
		return nil, err
	}
	t, err := newTape(r.Header)
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", r.Line(), err)
	}
	// Each entry is played as it is added, so a replay never meets a bad one.
	trial := t.Play(0)
	for {
		e, err := r.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		err = t.add(&r.Header, e)
		if err == nil {
			err = trial.step()
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", r.Line(), err)
		}
	}
	// No run is faster than all its threads together. One that seems so was sped
	// up without the recording saying when, so its gain cannot be known.
	last := trial.Frame()
	if last.Solo/time.Duration(t.Threads) > last.Time+last.Time/10 {
		t.timed = false
	}
	return t, nil
}

func newTape(h recording.Header) (*Tape, error) {
	start, errStart := solver.ParsePosition(h.Start)
	goal, errGoal := solver.ParsePosition(h.Goal)
	if err := errors.Join(errStart, errGoal); err != nil {
		return nil, err
	}
	variant, err := solver.ParseVariant(cmp.Or(h.Variant, "classic"))
	if err != nil {
		return nil, fmt.Errorf("variant: %w", err)
	}
	t := &Tape{
		Puzzle:  solver.Puzzle{Towers: len(h.TowerX), Start: start, Goal: goal}.Under(variant),
		Skipped: h.FirstMove - 1,
		Speed:   usable(h.Speed),
		Threads: min(h.Threads, atc.MaxThreads),
		Rule:    cmp.Or(rule.Name(words.Excerpt(h.Rule, 40)), rule.ATC),
		timed:   h.Speed > 0,
		stepped: h.Stepped,
	}
	if err := t.Puzzle.Validate(); err != nil {
		return nil, err
	}
	return t, t.layOut(h)
}

// usable brings a recorded speed into the range that a run can have.
func usable(speed float64) flight.Speed {
	return atc.Config{Speed: flight.Speed(speed)}.WithDefaults().Speed
}

// layOut makes the tape's field. Any geometry is scaled to span what this
// program's own towers do.
func (t *Tape) layOut(h recording.Header) error {
	rings := t.Puzzle.Start.Rings()
	own := flight.NewField(rings, t.Puzzle.Towers)
	span := slices.Max(h.TowerX) - slices.Min(h.TowerX)
	t.scale = float64(slices.Max(own.TowerX)) / float64(span)

	f := &flight.Field{
		RingHeight: t.distance(h.RingHeight),
		LaneY:      t.distance(h.LaneY),
		Margin:     t.distance(h.Margin),
	}
	for _, x := range h.TowerX {
		f.TowerX = append(f.TowerX, t.distance(x))
	}
	for _, w := range h.RingWidths {
		f.RingWidths = append(f.RingWidths, t.distance(w))
	}
	places := slices.Compact(slices.Sorted(slices.Values(f.TowerX)))
	tallestStack := flight.Distance(rings) * f.RingHeight
	if len(places) < len(f.TowerX) || f.RingHeight < 1 || f.LaneY < tallestStack {
		return errors.New("it cannot be drawn: the towers must stand apart, and the lane must clear the tallest stack")
	}
	t.field = f
	return nil
}

// distance scales a length, and keeps it small enough for an entry.
func (t *Tape) distance(l recording.Length) flight.Distance {
	scaled := math.Round(float64(l) * t.scale)
	return flight.Distance(max(-math.MaxInt32, min(scaled, math.MaxInt32)))
}

func (t *Tape) add(h *recording.Header, e recording.Event) error {
	const latest = 1e12 // milliseconds; a Duration holds nine times that
	if len(t.entries) == maxEvents {
		return fmt.Errorf("more than the %d events that can be replayed (audit has no such limit)", maxEvents)
	}
	next := entry{
		time:   time.Duration(min(max(e.T, 0), latest) * recording.Millis(time.Millisecond)),
		flight: flight.Number(e.Move),
		kind:   kinds[slices.Index(kinds, atc.Kind(e.Kind))],
	}
	switch next.kind {
	case atc.Dispatch:
		if err := t.addMove(h, e); err != nil {
			return err
		}
	case atc.Clear:
		next.a = int32(t.distance(e.Limit))
	case atc.Position:
		next.a = int32(t.distance(e.X))
		next.b = int32(t.distance(e.Y))
	case atc.Hold:
		next.a = int32(e.Move - e.Behind)
	case atc.Land:
		speed := usable(cmp.Or(e.Speed, h.Speed))
		next.a = int32(math.Round(1000 * float64(speed)))
	case atc.End:
		t.ending = endingOf(e, t.Puzzle.Rings())
	default:
	}
	t.entries = append(t.entries, next)
	return nil
}

func (t *Tape) addMove(h *recording.Header, e recording.Event) error {
	from, to := h.Tower(e.From), h.Tower(e.To)
	exists := from >= 0 && to >= 0 && e.Ring >= 1 && e.Ring <= solver.MaxRings
	inOrder := e.Move == t.Skipped+uint64(len(t.Moves))+1
	if !exists || !inOrder {
		return fmt.Errorf("move %d is out of order, or names a ring or tower that does not exist", e.Move)
	}
	t.Moves = append(t.Moves, solver.Move{Ring: solver.Ring(e.Ring), From: solver.Tower(from), To: solver.Tower(to)})
	return nil
}

// Duration returns how long the recorded run took.
func (t *Tape) Duration() time.Duration { return t.entries[len(t.entries)-1].time }
