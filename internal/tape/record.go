// Package tape turns a run into a recording, and a recording back into frames.
// The file format itself is package recording's.
package tape

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/recording"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
)

// Header describes a run that is about to start.
func Header(cfg atc.Config, name rule.Name) recording.Header {
	cfg = cfg.WithDefaults()
	field := flight.NewField(cfg.Puzzle.Start.Rings(), cfg.Puzzle.Towers)
	var variant string
	if !cfg.Puzzle.Variant.IsClassic() {
		variant = cfg.Puzzle.Variant.String()
	}
	return recording.Header{
		Variant: variant,
		Format:  recording.Format,
		Version: recording.Version,
		Start:   cfg.Puzzle.Start.String(),
		Goal:    cfg.Puzzle.Goal.String(),
		Rule:    string(name),
		Threads: cfg.Threads,
		Speed:   float64(cfg.Speed),
		// If all 2⁶⁴−1 moves are skipped, adding one wraps round to zero.
		FirstMove:  max(cfg.Skipped+1, cfg.Skipped),
		TowerX:     lengths(field.TowerX),
		RingWidths: lengths(field.RingWidths),
		RingHeight: recording.Length(field.RingHeight),
		LaneY:      recording.Length(field.LaneY),
		Margin:     recording.Length(field.Margin),
	}
}

func lengths(distances []flight.Distance) (all []recording.Length) {
	for _, d := range distances {
		all = append(all, recording.Length(d))
	}
	return all
}

// Event returns the line that records an event.
func Event(e atc.Event) recording.Event {
	line := recording.Event{
		T:      recording.Millis(e.Time.Milliseconds()),
		Kind:   string(e.Kind),
		Move:   uint64(e.Flight),
		Behind: uint64(e.Behind),
		Limit:  recording.Length(e.Limit),
		X:      recording.Length(e.Point.X),
		Y:      recording.Length(e.Point.Y),
		Speed:  float64(e.Speed),
	}
	if e.Kind == atc.Dispatch {
		line.Ring = int(e.Move.Ring)
		line.From = e.Move.From.String()
		line.To = e.Move.To.String()
	}
	if e.Kind == atc.End {
		line.Outcome = string(e.Ending.Outcome)
		line.Reason = e.Ending.Reason
		for _, r := range e.Ending.Rings {
			line.Rings = append(line.Rings, int(r))
		}
		for _, w := range e.Ending.Waits {
			line.Waits = append(line.Waits, [2]uint64{uint64(w.Flight), uint64(w.Behind)})
		}
	}
	return line
}

// Record makes a run write its recording to out, which is closed at the end. It
// calls failed, once and from the run's observer, if that cannot be done.
func Record(cfg *atc.Config, name rule.Name, out io.WriteCloser, failed func(error)) {
	record(cfg, Header(*cfg, name), out, failed)
}

// RecordSteps is Record for a run that follows a schedule.
func RecordSteps(cfg *atc.Config, name rule.Name, out io.WriteCloser, failed func(error)) {
	header := Header(*cfg, name)
	header.Stepped = true
	record(cfg, header, out, failed)
}

// OfSchedule returns the recording of some steps, which schedule.Follow must have accepted.
func OfSchedule(cfg atc.Config, name rule.Name, steps []schedule.Step) []byte {
	var out Memory
	RecordSteps(&cfg, name, &out, func(error) {}) // memory cannot fail
	schedule.Fly(cfg, steps)
	return out.Bytes()
}

// Memory is a place for a recording that is no file.
type Memory struct{ bytes.Buffer }

// Close implements io.Closer.
func (*Memory) Close() error { return nil }

func record(cfg *atc.Config, header recording.Header, out io.WriteCloser, failed func(error)) {
	w := recording.NewWriter(out, header)
	observe := cfg.WithDefaults().Observe
	closed := false
	cfg.Observe = func(e atc.Event) {
		observe(e)
		if closed {
			return
		}
		w.Write(Event(e))
		if e.Kind != atc.End && w.Err() == nil {
			return
		}
		closed = true
		err := cmp.Or(w.Flush(), out.Close())
		if err != nil {
			failed(fmt.Errorf("the recording failed: %w", err))
		}
	}
}
