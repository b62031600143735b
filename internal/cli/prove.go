package cli

import (
	"cmp"
	"fmt"

	"hanoi/internal/cmdline"
	"hanoi/internal/disk"
	"hanoi/internal/gocode"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/process"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/internal/store"
	"hanoi/internal/tape"
)

// A proof is what prove prints as JSON.
type proof struct {
	Verdict search.Verdict `json:"verdict"`
	States  int            `json:"states"`
	Freezes int            `json:"freezes"`
	// Schedule is nil unless it fails. It can have no steps, if the sky is stuck from the start.
	Schedule []string `json:"schedule,omitzero"`
	Reason   string   `json:"reason,omitempty"`
}

func prove(c *call) error {
	if gocode.IsSource(c.file) {
		return proveGo(c)
	}
	d, plan, err := c.plan(store.Defaults(), searching)
	if err != nil {
		return err
	}
	if d.Judgement != nil && d.Judgement.Fault != nil {
		c.warn("the list has an illegal move, so only the moves before it are searched")
	}
	if err := c.checkRecord(); err != nil {
		return err
	}
	result := c.search(plan)

	caption := narrate.Searched(result)
	text := caption.Title + ".\n" + caption.Detail + "\n"
	answer := proof{Verdict: result.Verdict, States: result.States, Freezes: result.Freezes}
	if result.Verdict == search.Unknown {
		answer.Reason = caption.Detail
	}
	if c.record != "" && !result.Found() {
		text += "There is no failure to record.\n"
	}
	if result.Found() {
		answer.Schedule = schedule.Texts(result.Schedule)
		answer.Reason = result.Ending.Reason
		text += "To step through it:\n  " + cmdline.Stepping(d, plan, result.Schedule) + "\n"
	}
	recordErr := c.recordFailure(plan, result) // the verdict stands, even if this fails
	return cmp.Or(recordErr, c.answer(result.Verdict == search.Safe, answer, text))
}

// search searches every schedule of a plan, and shows its progress.
func (c *call) search(plan playback.Plan) search.Result {
	ctx, stop := process.Interruptible()
	defer stop()
	meter := newMeter(c.stderr)
	defer meter.clear()
	return search.Every(ctx, search.Problem{
		Config:   plan.Config,
		AnySlot:  !plan.Conditions.Rule.SlotsMatter(),
		Progress: func(p search.Progress) { meter.show(p.Share, fmt.Sprintf("%-44s", narrate.Searching(p))) },
	})
}

// checkRecord refuses a --record that cannot be written, before the search begins.
func (c *call) checkRecord() error {
	if c.record == "" {
		return nil
	}
	if err := c.refuseClaimed("record", c.record); err != nil {
		return err
	}
	if file := fileAt(c.record); file != nil && !file.Mode().IsRegular() && !file.IsDir() {
		return nil // a pipe or a device
	}
	if err := disk.CheckReplace(c.record); err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	return nil
}

// recordFailure writes the schedule that fails. If there is none, the file stays as it is.
func (c *call) recordFailure(plan playback.Plan, result search.Result) error {
	if c.record == "" || !result.Found() {
		return nil
	}
	out, err := c.openOutput("record", c.record)
	if err != nil {
		return err
	}
	_, _ = out.Write(tape.OfSchedule(plan.Config(), plan.Conditions.Rule, result.Schedule))
	if err := out.Close(); err != nil { // it returns the write's error too
		return fmt.Errorf("the recording failed: %w", err)
	}
	return nil
}
