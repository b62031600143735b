// Package export writes animated GIFs and PNGs, drawn by the window's own
// widgets with Fyne's software painter. It needs a Fyne app, but no display.
package export

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"io"
	"path/filepath"
	"strings"
	"time"

	"hanoi/atc"
	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/render"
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
	Document document.Document
	Plan     playback.Plan
	Airspace bool
	At       time.Duration  // the moment that a PNG shows
	Still    *Shot          // or else what it shows
	Views    *model.Display // if set, its activity's views are in the picture
	Size     Size           // by default 800×450 for a GIF, and 1600×900 for a PNG

	// Do runs a function on Fyne's goroutine, and waits for it. If ctx is cancelled
	// first, it returns an error and the function is never run.
	Do       func(ctx context.Context, f func()) error
	Progress func(share float64)

	shots []Shot // of a GIF
	times []time.Duration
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
		if err := j.fly(); err != nil {
			return err
		}
	default:
		return fmt.Errorf("%q must end in .gif or .png", filepath.Base(j.Path))
	}
	return disk.CheckReplace(j.Path)
}

// fly collects a GIF's frames: those of every second tick, and the last.
func (j *Job) fly() error {
	tick := 0
	slides := j.slides()
	for f := range j.Plan.Frames() {
		slides.See(&f)
		if f.Time > longestGIF {
			return ErrTooLong
		}
		if tick%2 == 0 || f.Ending.Outcome != "" {
			j.shots = append(j.shots, j.shot(slides, &f))
			j.times = append(j.times, f.Time)
		}
		tick++
	}
	return nil
}

// Run writes a prepared job's file. If it fails or is cancelled, what was there
// stays. The disk is not touched until the whole picture is drawn.
func (j *Job) Run(ctx context.Context) error {
	write := j.writePNG
	if j.shots != nil {
		write = j.writeGIF
	}
	var picture bytes.Buffer
	if err := write(ctx, &picture); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return disk.Replace(j.Path, func(out io.Writer) error {
		_, err := picture.WriteTo(out)
		return err
	})
}

func (j *Job) writePNG(ctx context.Context, out io.Writer) error {
	still := j.Still
	if still == nil {
		var last atc.Frame
		slides := j.slides()
		for last = range j.Plan.Frames() {
			slides.See(&last)
			if last.Time >= j.At || ctx.Err() != nil {
				break
			}
		}
		still = new(j.shot(slides, &last))
	}
	picture, err := newCamera(j, defaultPNG).draw(ctx, *still)
	if err != nil {
		return err
	}
	return png.Encode(out, picture)
}

func (j *Job) slides() *model.Slides {
	s := &model.Slides{Document: j.Document, Plan: j.Plan}
	if j.Views != nil {
		s.Display = *j.Views
		s.Display.Timeline = false
	}
	s.Display.Airspace = j.Airspace
	return s
}

// shot returns what a frame is drawn from.
func (j *Job) shot(slides *model.Slides, f *atc.Frame) Shot {
	if j.Views != nil {
		return Shot{Snapshot: slides.Snapshot(f)}
	}
	caption := narrate.Slide(narrate.Facts{Document: j.Document, Frame: f, Made: j.Plan.Part.From + f.Landed})
	return Shot{Scene: render.Scene{
		Frame:    *f,
		Goal:     j.Plan.Course.Puzzle.Goal,
		Airspace: j.Airspace,
		Title:    caption.Title,
		Detail:   caption.Detail,
		Alarm:    caption.Alarm,
		Arrow:    caption.Arrow,
	}}
}
