// Package export writes animated GIFs and PNGs, drawn by the window's own sky
// widget with Fyne's software painter. It needs a Fyne app, but no display.
package export

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

	"hanoi/atc"
	"hanoi/internal/disk"
	"hanoi/internal/document"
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
	At       time.Duration // the moment that a PNG shows
	Still    *render.Scene // or else the scene that it shows

	// Do runs a function on Fyne's goroutine, and waits for it. If ctx is cancelled
	// first, it returns an error and the function is never run.
	Do       func(ctx context.Context, f func()) error
	Progress func(share float64)

	frames []atc.Frame // of a GIF
}

// Prepare checks the job. Flying takes milliseconds and drawing seconds, so it
// flies a GIF's run, and refuses one that is too long before anything is drawn.
func (j *Job) Prepare() error {
	switch strings.ToLower(filepath.Ext(j.Path)) {
	case ".png":
	case ".gif":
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
	for f := range j.Plan.Frames() {
		if f.Time > longestGIF {
			return ErrTooLong
		}
		if tick%2 == 0 || f.Ending.Outcome != "" {
			j.frames = append(j.frames, f)
		}
		tick++
	}
	return nil
}

// Run writes a prepared job's file. If it fails or is cancelled, what was there
// stays. The disk is not touched until the whole picture is drawn.
func (j *Job) Run(ctx context.Context) error {
	write := j.writePNG
	if j.frames != nil {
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
	scene := j.Still
	if scene == nil {
		var last atc.Frame
		for last = range j.Plan.Frames() {
			if last.Time >= j.At || ctx.Err() != nil {
				break
			}
		}
		scene = new(j.scene(&last))
	}
	c := camera{job: j, scale: 2}
	picture, err := c.draw(ctx, *scene)
	if err != nil {
		return err
	}
	return png.Encode(out, picture)
}

func (j *Job) scene(f *atc.Frame) render.Scene {
	caption := narrate.Slide(narrate.Facts{Document: j.Document, Frame: f, Made: j.Plan.Part.From + f.Landed})
	return render.Scene{
		Frame:    *f,
		Goal:     j.Plan.Course.Puzzle.Goal,
		Airspace: j.Airspace,
		Title:    caption.Title,
		Detail:   caption.Detail,
		Alarm:    caption.Alarm,
		Arrow:    caption.Arrow,
	}
}

// A camera draws scenes, at 800×450 times a scale.
type camera struct {
	job    *Job
	scale  float32
	sky    *render.Sky // made for the first scene
	canvas software.WindowlessCanvas
}

func (c *camera) draw(ctx context.Context, scene render.Scene) (picture *image.NRGBA, err error) {
	err = c.job.Do(ctx, func() {
		if c.sky == nil {
			c.setUp()
		}
		c.sky.SetScene(scene)
		picture = c.canvas.Capture().(*image.NRGBA)
	})
	return picture, err
}

func (c *camera) setUp() {
	c.sky = render.NewSky()
	c.canvas = software.NewCanvas()
	c.canvas.SetPadded(false)
	c.canvas.SetScale(c.scale)
	c.canvas.SetContent(c.sky)
	c.canvas.Resize(fyne.NewSize(800, 450))
}
