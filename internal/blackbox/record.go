// Package blackbox turns a run into a recording, and a recording back into frames.
package blackbox

import (
	"errors"
	"fmt"
	"io"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/mistake"
	"hanoi/internal/recording"
)

// Header describes a run that is about to start.
func Header(cfg atc.Config, rule mistake.Name) recording.Header {
	cfg = cfg.WithDefaults()
	field := flight.NewField(cfg.Puzzle.Start.Rings(), cfg.Puzzle.Towers)
	return recording.Header{
		Format: recording.Format, Version: recording.Version,
		Start: cfg.Puzzle.Start.String(), Goal: cfg.Puzzle.Goal.String(),
		Rule: string(rule), Threads: cfg.Threads, Speed: float64(cfg.Speed),
		FirstMove: max(cfg.Skipped, cfg.Skipped+1), // there is no move 2⁶⁴
		TowerX:    lengths(field.TowerX), RingWidths: lengths(field.RingWidths),
		RingHeight: recording.Length(field.RingHeight), LaneY: recording.Length(field.LaneY), Margin: recording.Length(field.Margin),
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
		T: recording.Millis(e.Time.Milliseconds()), Kind: string(e.Kind), Move: uint64(e.Flight), Behind: uint64(e.Behind),
		Limit: recording.Length(e.Limit), X: recording.Length(e.Point.X), Y: recording.Length(e.Point.Y),
	}
	if e.Kind == atc.Dispatch {
		line.Ring, line.From, line.To = int(e.Move.Ring), e.Move.From.String(), e.Move.To.String()
	}
	if e.Kind == atc.End {
		line.Outcome, line.Reason = string(e.Ending.Outcome), e.Ending.Reason
		for _, r := range e.Ending.Rings {
			line.Rings = append(line.Rings, int(r))
		}
	}
	return line
}

// Record makes a run write its recording to out, which is closed at the end. It
// calls failed, once and from the run's observer, if that cannot be done.
func Record(cfg *atc.Config, rule mistake.Name, out io.WriteCloser, failed func(error)) {
	w, observe := recording.NewWriter(out, Header(*cfg, rule)), cfg.WithDefaults().Observe
	cfg.Observe = func(e atc.Event) {
		observe(e)
		if w == nil {
			return
		}
		if w.Write(Event(e)); e.Kind == atc.End || w.Err() != nil {
			if err := errors.Join(w.Flush(), out.Close()); err != nil {
				failed(fmt.Errorf("the recording could not be written: %w", err))
			}
			w = nil
		}
	}
}
