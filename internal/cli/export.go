//go:build cgo || ci

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/export"
	"hanoi/internal/pack"
	"hanoi/internal/process"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
	"hanoi/internal/ui"
)

func exportPicture(c *call) error {
	if pack.IsFile(c.file) || c.lesson > 0 {
		return exportSlides(c)
	}
	if c.unanswered {
		return errors.New("--unanswered is for the slides of a pack or a --lesson")
	}
	if c.out == "" {
		return errors.New("hanoi export needs -o OUT, a .gif or a .png")
	}
	if c.given["at"] && strings.EqualFold(filepath.Ext(c.out), ".gif") {
		return errors.New("--at is for a .png; choose a GIF's part with --skip and --limit")
	}
	if c.language != "" && c.tab != "recursion" {
		return errors.New("--language is for the code of --tab recursion")
	}
	d, plan, err := c.plan(store.Defaults(), showing)
	if err != nil {
		return err
	}
	if err := c.refuseClaimed("o", c.out); err != nil {
		return err
	}

	if d.Kind == document.GoProgram {
		if err := c.refuseUnshown(); err != nil {
			return err
		}
	}
	if (plan.Script != nil || d.Kind == document.GoProgram) && !c.given["at"] {
		c.at = export.LatestPNG // a schedule is there for how it ends
	}
	ctx, stop := process.Interruptible()
	defer stop()
	meter := newMeter(c.stderr)
	defer meter.clear()
	job := export.Job{
		Path:     c.out,
		Flight:   deck.Options{Document: d, Plan: plan, Airspace: c.airspace},
		Tab:      c.tab,
		Language: recursion.Language(c.language),
		At:       c.at,
		Size:     c.size,
		Do:       doHere,
		Progress: func(share float64) { meter.show(share, "drawing") },
	}
	err = job.Prepare()
	if errors.Is(err, export.ErrSize) {
		return fmt.Errorf("--size: %w", err)
	}
	if errors.Is(err, export.ErrTooLong) {
		return fmt.Errorf("%w: fly a part with --limit, or raise --speed", err)
	}
	if err != nil {
		return fmt.Errorf("-o: %w", err)
	}
	ui.StartWithoutWindow(cmp.Or(c.theme, "dark"))
	err = job.Run(ctx)
	if errors.Is(err, context.Canceled) {
		return errors.New("cancelled; nothing was written")
	}
	return err
}

// doHere is export.Job.Do for a command, which runs on Fyne's goroutine itself.
func doHere(ctx context.Context, f func()) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	f()
	return nil
}
