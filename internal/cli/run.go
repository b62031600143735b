package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/trace"
	"time"

	"hanoi/atc"
	"hanoi/internal/gocode"
	"hanoi/internal/playback"
	"hanoi/internal/process"
	"hanoi/internal/schedule"
	"hanoi/internal/sim"
	"hanoi/internal/store"
	"hanoi/internal/tape"
	"hanoi/internal/tracing"
	"hanoi/internal/words"
)

const (
	longRun    = 1 << 22 // moves; it is announced
	endlessRun = 1 << 40 // even the virtual clock would need years
)

func run(c *call) error {
	if gocode.IsSource(c.file) {
		return runGo(c)
	}
	d, plan, err := c.plan(store.Defaults(), flying)
	if err != nil {
		return err
	}
	if err := c.forecast(plan); err != nil {
		return err
	}
	ctx, stop := process.Interruptible()
	defer stop()
	last, err := c.flyWithOutputs(ctx, plan)
	if err != nil {
		return err
	}
	made := plan.Part.From + last.Landed
	text := report(d, plan, &last)
	if d.Wrong(made) {
		return c.conclude(&last, &d, text)
	}
	return c.conclude(&last, nil, text)
}

// forecast announces a long run, and refuses an endless one.
func (c *call) forecast(plan playback.Plan) error {
	moves := plan.Part.Len()
	if moves < longRun || plan.Script != nil {
		return nil
	}
	speed := plan.Conditions.Speed
	duration := plan.Course.PerMove(speed, plan.Conditions.Threads) * words.Seconds(moves)
	text := fmt.Sprintf("%s would take about %v to fly at %v", words.Count(moves, "move"), duration, speed)
	if moves >= endlessRun && !c.given["limit"] {
		return errors.New(text + "; choose a part with --limit and --skip")
	}
	c.warn(text + "; Ctrl-C stops the run")
	return nil
}

// flyWithOutputs flies a plan, and writes its recording and its trace. If either
// cannot be written, the run stops.
func (c *call) flyWithOutputs(ctx context.Context, plan playback.Plan) (last atc.Frame, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var recording, traced io.WriteCloser
	if c.record != "" {
		recording, err = c.openOutput("record", c.record)
		if err != nil {
			return last, err
		}
		defer recording.Close() //nolint:errcheck // the run closes it, unless it never starts
	}
	if c.trace != "" {
		traced, err = c.openOutput("trace", c.trace)
		if err != nil {
			return last, err
		}
		defer traced.Close() //nolint:errcheck // it is closed and checked below, unless the trace never starts
	}

	cfg := plan.Config()
	if traced != nil {
		tracing.Annotate(&cfg)
		if err := trace.Start(&cancelling{to: traced, cancel: cancel}); err != nil {
			return last, err
		}
	}
	var recordErr, traceErr error
	record := tape.Record
	if plan.Script != nil {
		record = tape.RecordSteps
	}
	if recording != nil {
		record(&cfg, plan.Conditions.Rule, recording, func(err error) {
			recordErr = err
			cancel()
		})
	}
	last = c.fly(ctx, cfg, plan.Part.Len())
	if traced != nil {
		trace.Stop()
		if err := traced.Close(); err != nil {
			traceErr = fmt.Errorf("the trace failed: %w", err)
		}
	}
	return last, cmp.Or(recordErr, traceErr)
}

// cancelling is a writer that cancels something when it fails. Go's tracer
// ignores the errors of its writes.
type cancelling struct {
	to     io.Writer
	cancel func()
}

func (c *cancelling) Write(data []byte) (int, error) {
	n, err := c.to.Write(data)
	if err != nil {
		c.cancel()
	}
	return n, err
}

// fly flies a run on the chosen clock, and shows its progress.
func (c *call) fly(ctx context.Context, cfg atc.Config, moves uint64) atc.Frame {
	if c.given["schedule"] {
		return schedule.Fly(cfg, c.schedule)
	}
	meter := newMeter(c.stderr)
	defer meter.clear()
	progress := func(f atc.Frame) {
		meter.show(float64(f.Landed)/float64(moves), "move "+words.Number(f.Landed)+" of "+words.Number(moves))
	}
	if c.clock == "real" || c.clock == "" && c.trace != "" {
		return flyReal(ctx, cfg, progress)
	}
	return flyVirtual(ctx, cfg, progress)
}

func flyVirtual(ctx context.Context, cfg atc.Config, progress func(atc.Frame)) atc.Frame {
	const lookUpEvery = 1024 // ticks
	run := sim.Start(cfg)
	for tick := 1; run.Step(); tick++ {
		if tick%lookUpEvery != 0 {
			continue
		}
		progress(run.Frame())
		if ctx.Err() != nil {
			break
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
