package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/trace"
	"strings"
	"syscall"
	"time"

	"hanoi/atc"
	"hanoi/internal/blackbox"
	"hanoi/internal/scenario"
	"hanoi/internal/sim"
	"hanoi/internal/store"
	"hanoi/internal/words"
)

const (
	longRun    = 1 << 22 // moves; it is announced
	endlessRun = 1 << 40 // even the virtual clock would need years
)

// A summary is what the window and run print as JSON.
type summary struct {
	Outcome      atc.Outcome `json:"outcome"`
	Moves        uint64      `json:"moves"`
	PeakAirborne int         `json:"peak_airborne"`
	PeakThreads  int         `json:"peak_threads"`
	Holds        uint64      `json:"holds"`
	Elapsed      int64       `json:"elapsed_ms"`
	Solo         int64       `json:"one_at_a_time_ms"`
	Reason       string      `json:"reason,omitempty"`
}

func summarize(f *atc.Frame) summary {
	return summary{f.Ending.Outcome, f.Landed, f.PeakAirborne, f.PeakThreads, f.Holds, f.Time.Milliseconds(), f.Solo.Milliseconds(), f.Ending.Reason}
}

func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}

func run(c *call) (err error) {
	s, err := c.scenario(store.Defaults())
	if err != nil {
		return err
	}
	moves := s.End() - s.Skip
	if moves >= longRun {
		forecast := fmt.Sprintf("%s would take about %v to fly at %v", words.Count(moves, "move"), s.PerMove()*words.Seconds(moves), s.Speed)
		if moves >= endlessRun && !c.given["limit"] {
			return errors.New(forecast + "; choose a part with --limit and --skip")
		}
		c.warn(forecast + "; Ctrl-C stops the run")
	}
	ctx, cancel := interruptible()
	defer cancel()

	s.Traced = c.trace != ""
	cfg := s.Config(s.Skip, s.End())
	var recordErr error
	if c.record != "" {
		file, err := c.create("record", c.record)
		if err != nil {
			return err
		}
		blackbox.Record(&cfg, s.Rule, file, func(err error) { recordErr = err; cancel() })
	}
	stopTrace, err := c.startTrace()
	if err != nil {
		return err
	}
	fly := flyVirtual
	if c.clock == "real" || c.clock == "" && s.Traced {
		fly = flyReal
	}
	meter := newMeter(c.stderr)
	last := fly(ctx, cfg, func(f atc.Frame) {
		meter.show(float64(f.Landed)/float64(moves), "move "+words.Number(f.Landed)+" of "+words.Number(moves))
	})
	meter.clear()
	if err := errors.Join(recordErr, stopTrace()); err != nil {
		return err
	}
	wrong := s.Wrong && s.Skip+last.Landed == s.Len()
	if wrong && c.json {
		c.warn(s.Verdict + ". " + s.Explanation)
	}
	return c.answer(!last.Ending.Outcome.Failed() && !wrong, summarize(&last), report(s, &last))
}

func flyVirtual(ctx context.Context, cfg atc.Config, progress func(atc.Frame)) atc.Frame {
	run := sim.Start(cfg)
	for tick := 1; run.Step(); tick++ {
		if tick%1024 == 0 {
			if progress(run.Frame()); ctx.Err() != nil {
				break
			}
		}
	}
	return run.Stop()
}

func flyReal(ctx context.Context, cfg atc.Config, progress func(atc.Frame)) atc.Frame {
	run := atc.Start(ctx, cfg)
	for f := <-run.Frames(); f.Ending.Outcome == ""; f = <-run.Frames() {
		progress(f)
		time.Sleep(50 * time.Millisecond)
	}
	return run.Wait()
}

func (c *call) startTrace() (stop func() error, err error) {
	if c.trace == "" {
		return func() error { return nil }, nil
	}
	file, err := c.create("trace", c.trace, c.record)
	if err != nil {
		return nil, err
	}
	return func() error { trace.Stop(); return file.Close() }, trace.Start(file)
}

func report(s scenario.Scenario, f *atc.Frame) string {
	var b strings.Builder
	title, detail := s.Describe(f, s.Skip+f.Landed)
	if b.WriteString(title + ".\n"); f.Ending.Outcome.Failed() || title == s.Verdict {
		b.WriteString(detail + "\n")
	}
	row := func(name string, value any) { fmt.Fprintf(&b, "  %-15s %v\n", name, value) }
	row("Outcome", f.Ending.Outcome)
	row("Moves", words.Number(f.Landed)+" / "+words.Number(s.End()-s.Skip))
	row("Peak airborne", f.PeakAirborne)
	row("Peak threads", f.PeakThreads)
	row("ATC holds", words.Number(f.Holds))
	row("Elapsed", words.Elapsed(f.Time))
	if f.Solo > 0 && f.Time > 0 && !f.Ending.Outcome.Failed() {
		row("One at a time", words.Elapsed(f.Solo)+" on a clear radio")
		row("Gain", fmt.Sprintf("%.2f×", float64(f.Solo)/float64(f.Time)))
	}
	return b.String()
}
