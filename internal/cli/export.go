package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"hanoi/internal/export"
	"hanoi/internal/store"
	"hanoi/internal/ui"
)

func exportPicture(c *call) error {
	if c.out == "" {
		return errors.New("hanoi export needs -o OUT, a .gif or a .png")
	}
	if c.given["at"] && strings.EqualFold(filepath.Ext(c.out), ".gif") {
		return errors.New("--at is for a .png; choose a GIF's part with --skip and --limit")
	}
	s, err := c.scenario(store.Defaults())
	if err != nil {
		return err
	}
	meter := newMeter(c.stderr)
	defer meter.clear()
	job := export.Job{
		Path: c.out, Scenario: s, Airspace: c.airspace, At: c.at,
		Do: func(f func()) { f() }, Progress: func(share float64) { meter.show(share, "drawing") },
	}
	if err := job.Prepare(); errors.Is(err, export.ErrTooLong) {
		return fmt.Errorf("%w: fly a part with --limit, or raise --speed", err)
	} else if err != nil {
		return fmt.Errorf("-o: %w", err)
	}
	ctx, cancel := interruptible()
	defer cancel()
	ui.NewApp(cmp.Or(c.theme, "dark"))
	if err = job.Run(ctx); errors.Is(err, context.Canceled) {
		return errors.New("cancelled; nothing was written")
	}
	return err
}
