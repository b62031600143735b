package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/process"
	"hanoi/internal/rehearsal"
)

// mostMistakes is how many of a pack's are printed.
const mostMistakes = 100

// refuseWithPack refuses every flag but some.
func (c *call) refuseWithPack(allowed ...string) error {
	for _, name := range slices.Sorted(maps.Keys(c.given)) {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("%s cannot go with a pack", dashed(name))
		}
	}
	return nil
}

// rehearsed reads FILE as a pack, and plays it out of sight.
func (c *call) rehearsed(ctx context.Context) (*pack.Pack, error) {
	p, err := read(c, func(in io.Reader) (*pack.Pack, error) { return rehearsal.Read(ctx, in) })
	if ctx.Err() != nil {
		return nil, fmt.Errorf("%s: interrupted", c.file)
	}
	return p, err
}

// listingMistakes returns an error with a line for each of a pack's mistakes. Any other stays as it is.
func (c *call) listingMistakes(err error) error {
	if _, found := errors.AsType[pack.Mistakes](err); found {
		return errors.New(narrate.PackMistakes(c.file, err, mostMistakes))
	}
	return err
}

func (c *call) warnOf(mistakes pack.Mistakes) {
	if len(mistakes) > 0 {
		c.warn(c.listingMistakes(mistakes).Error())
	}
}

func checkPack(c *call) error {
	if err := c.refuseWithPack("json"); err != nil {
		return err
	}
	ctx, stop := process.Interruptible()
	defer stop()

	p, err := c.rehearsed(ctx)
	if mistakes, found := errors.AsType[pack.Mistakes](err); found {
		return c.answer(false, map[string]any{"sound": false, "mistakes": mistakes}, c.listingMistakes(err).Error()+"\n")
	}
	if err != nil {
		return err
	}
	c.warnOf(rehearsal.Cautions(p))
	return c.answer(true, map[string]any{"sound": true, "items": len(p.Items)}, narrate.PackSound(p))
}
