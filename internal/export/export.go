// Package export writes animated GIFs and PNGs, drawn by the window's own
// widgets with Fyne's software painter. It needs a Fyne app, but no display.
//
// What it draws is an activity like the window's, which flies on the virtual clock.
package export

import (
	"cmp"
	"context"
	"fmt"
	"image/png"
	"io"
	"path/filepath"
	"strings"
	"time"

	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/roster"
	"hanoi/internal/disk"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/view"
)

// Limits on what is exported.
const (
	longestGIF = time.Minute
	LatestPNG  = time.Hour
)

// ErrTooLong is the error for a run that does not fit in a GIF.
var ErrTooLong = fmt.Errorf("the run takes longer than the %.0f s that a GIF may have", longestGIF.Seconds())

// A Job is one export.
type Job struct {
	Path     string
	Flight   deck.Options // what to fly
	Tab      string       // the activity whose views are in the picture; empty for the sky alone
	Language recursion.Language
	At       time.Duration // the moment that a PNG shows
	Still    *Subject      // or else what it shows
	Size     Size          // by default 800×450 for a GIF, and 1600×900 for a PNG

	// Do runs a function on Fyne's goroutine, and waits for it. If ctx is cancelled
	// first, it returns an error and the function is never run.
	Do       func(ctx context.Context, f func()) error
	Progress func(share float64)

	frames int // of a GIF
}

// Prepare checks the job. Flying takes milliseconds and drawing seconds, so it
// flies a GIF's run, and refuses one that is too long before anything is drawn.
func (j *Job) Prepare() error {
	switch strings.ToLower(filepath.Ext(j.Path)) {
	case ".png":
		if err := j.Size.within(largestPNG, "PNG"); err != nil {
			return err
		}
	case ".gif":
		if err := j.Size.within(largestGIF, "GIF"); err != nil {
			return err
		}
		if err := j.countFrames(); err != nil {
			return err
		}
	default:
		return fmt.Errorf("%q must end in .gif or .png", filepath.Base(j.Path))
	}
	return disk.CheckReplace(j.Path)
}

// Run writes a prepared job's file. If it fails or is cancelled, what was there stays.
func (j *Job) Run(ctx context.Context) error {
	write := j.writePNG
	if j.frames > 0 {
		write = j.writeGIF
	}
	return disk.ReplaceSlowly(j.Path, func(out io.Writer) error { return cmp.Or(write(ctx, out), ctx.Err()) })
}

// takeOff returns the job's activity, at the first moment of its run. It has to be closed.
func (j *Job) takeOff() activity.Tabbed {
	start := activity.Start{Options: j.Flight, Host: activity.Alone{}, Language: j.Language}
	start.Plan.Virtual = true
	if script := start.Plan.Script; script != nil {
		start.Plan.Script = &playback.Script{Steps: script.Steps, Final: true}
	}
	flyer, _ := roster.Open(cmp.Or(j.Tab, "watch"), start) // the tab has been checked
	flyer.Run()
	flyer.Tick(0)
	return flyer
}

// subject returns what draws an activity as the job asks.
func (j *Job) subject(flyer activity.Tabbed) func() Subject {
	labelled := func(b *deck.Board) *deck.Board {
		b.Caption = b.Label
		return b
	}
	return func() Subject {
		if j.Tab == "" {
			return SkyOf(func() *deck.Board { return labelled(flyer.Look()) })
		}
		layout := flyer.Layout(view.Inert(), view.OnSlide)
		look := layout.Look
		layout.Look = func() *deck.Board { return labelled(look()) }
		return SlideOf(layout)
	}
}

func (j *Job) writePNG(ctx context.Context, out io.Writer) error {
	c := &camera{job: j, size: cmp.Or(j.Size, defaultPNG), setUp: func() Subject { return *j.Still }}
	if j.Still == nil {
		flyer := j.takeOff()
		defer flyer.Close()
		for now := time.Duration(0); now < j.At && flyer.Moving() && ctx.Err() == nil; now += flight.Tick {
			flyer.Tick(flight.Tick)
		}
		c.setUp = j.subject(flyer)
	}
	picture, err := c.draw(ctx)
	if err != nil {
		return err
	}
	return png.Encode(out, picture)
}
