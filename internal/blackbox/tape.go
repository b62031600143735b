package blackbox

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/mistake"
	"hanoi/internal/recording"
	"hanoi/solver"
)

// maxEvents bounds a tape's memory, to about 200 MB.
const maxEvents = 5_000_000

// A Tape is a whole recording, ready to be replayed.
type Tape struct {
	Puzzle  solver.Puzzle
	Skipped uint64 // moves made before it began
	Moves   []solver.Move
	Speed   flight.Speed // that it was flown at
	Threads int
	Rule    mistake.Name

	field  *flight.Field
	scale  float64 // from the recording's units to the field's
	cues   []cue
	ending atc.Ending
}

// A cue is an event, made small.
type cue struct {
	time   time.Duration
	flight flight.Number
	a, b   int32 // a limit, a point, or how many moves earlier the awaited flight is
	kind   atc.Kind
}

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
	for p := t.Play(0); ; {
		e, err := r.Next()
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if err != nil {
			return nil, err
		}
		if err = t.add(&r.Header, e); err == nil {
			err = p.step()
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", r.Line(), err)
		}
	}
}

func newTape(h recording.Header) (*Tape, error) {
	start, errStart := solver.ParsePosition(h.Start)
	goal, errGoal := solver.ParsePosition(h.Goal)
	t := &Tape{
		Puzzle:  solver.Puzzle{Towers: len(h.TowerX), Start: start, Goal: goal},
		Skipped: h.FirstMove - 1, Threads: min(h.Threads, atc.MaxThreads),
		Speed: atc.Config{Speed: flight.Speed(h.Speed)}.WithDefaults().Speed,
	}
	t.Rule = mistake.Names[max(0, slices.Index(mistake.Names, mistake.Name(h.Rule)))]
	if err := errors.Join(errStart, errGoal); err != nil {
		return nil, err
	}
	if err := t.Puzzle.Validate(); err != nil {
		return nil, err
	}
	// Any geometry is scaled to span what this program's own towers do.
	own := flight.NewField(start.Rings(), t.Puzzle.Towers)
	t.scale = float64(slices.Max(own.TowerX)) / float64(slices.Max(h.TowerX)-slices.Min(h.TowerX))
	t.field = &flight.Field{RingHeight: t.distance(h.RingHeight), LaneY: t.distance(h.LaneY), Margin: t.distance(h.Margin)}
	for _, x := range h.TowerX {
		t.field.TowerX = append(t.field.TowerX, t.distance(x))
	}
	for _, w := range h.RingWidths {
		t.field.RingWidths = append(t.field.RingWidths, t.distance(w))
	}
	if f := t.field; len(slices.Compact(slices.Sorted(slices.Values(f.TowerX)))) < len(f.TowerX) ||
		f.RingHeight < 1 || f.LaneY < flight.Distance(start.Rings())*f.RingHeight {
		return nil, errors.New("it cannot be drawn: the towers must stand apart, and the lane must clear the tallest stack")
	}
	return t, nil
}

func (t *Tape) distance(l recording.Length) flight.Distance {
	return flight.Distance(max(-math.MaxInt32, min(math.Round(float64(l)*t.scale), math.MaxInt32)))
}

func (t *Tape) add(h *recording.Header, e recording.Event) error {
	const longest = 1e12 // milliseconds; a Duration holds nine times that
	if len(t.cues) == maxEvents {
		return fmt.Errorf("more than the %d events that can be replayed (audit has no such limit)", maxEvents)
	}
	c := cue{
		time:   time.Duration(min(max(e.T, 0), longest) * recording.Millis(time.Millisecond)),
		flight: flight.Number(e.Move), kind: kinds[slices.Index(kinds, atc.Kind(e.Kind))],
	}
	switch c.kind {
	case atc.Dispatch:
		from, to := h.Tower(e.From), h.Tower(e.To)
		if from < 0 || to < 0 || e.Ring < 1 || e.Ring > solver.MaxRings || e.Move != t.Skipped+uint64(len(t.Moves))+1 {
			return fmt.Errorf("move %d is out of order, or names a ring or tower that does not exist", e.Move)
		}
		t.Moves = append(t.Moves, solver.Move{Ring: solver.Ring(e.Ring), From: solver.Tower(from), To: solver.Tower(to)})
	case atc.Clear:
		c.a = int32(t.distance(e.Limit))
	case atc.Position:
		c.a, c.b = int32(t.distance(e.X)), int32(t.distance(e.Y))
	case atc.Hold:
		c.a = int32(e.Move - e.Behind)
	case atc.End:
		t.ending = atc.Ending{Outcome: atc.Outcome(e.Outcome), Reason: e.Reason}
		for _, r := range e.Rings {
			if r >= 1 && r <= len(h.Start) && len(t.ending.Rings) < atc.MaxThreads {
				t.ending.Rings = append(t.ending.Rings, solver.Ring(r))
			}
		}
	default:
	}
	t.cues = append(t.cues, c)
	return nil
}

// Duration returns how long the recorded run took.
func (t *Tape) Duration() time.Duration { return t.cues[len(t.cues)-1].time }
