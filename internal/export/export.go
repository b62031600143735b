// Package export writes animated GIFs and PNGs, drawn by the window's own sky
// widget with Fyne's software painter. It needs a Fyne app, but no display.
package export

import (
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
	"hanoi/internal/scenario"
	"hanoi/internal/store"
	"hanoi/internal/words"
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
	Scenario scenario.Scenario
	Airspace bool
	At       time.Duration // the moment that a PNG shows
	Still    *render.Scene // or else the scene that it shows

	// Do runs a function on Fyne's goroutine, and waits for it.
	Do       func(func())
	Progress func(share float64)

	frames []atc.Frame // of a GIF
}

// Prepare checks the job. Flying takes milliseconds and drawing seconds, so it
// flies a GIF's run, and refuses one that is too long before anything is drawn.
func (j *Job) Prepare() error {
	switch strings.ToLower(filepath.Ext(j.Path)) {
	case ".png":
		return nil
	case ".gif":
	default:
		return fmt.Errorf("%q must end in .gif or .png", filepath.Base(j.Path))
	}
	tick := 0
	for f := range j.Scenario.Frames() {
		if f.Time > longestGIF {
			return ErrTooLong
		}
		if tick++; tick%2 == 1 || f.Ending.Outcome != "" {
			j.frames = append(j.frames, f)
		}
	}
	return nil
}

// Run writes a prepared job's file. If it fails or is cancelled, what was there stays.
func (j *Job) Run(ctx context.Context) error {
	return store.Replace(j.Path, func(out io.Writer) error {
		if j.frames != nil {
			return j.writeGIF(ctx, out)
		}
		return j.writePNG(ctx, out)
	})
}

func (j *Job) writePNG(ctx context.Context, out io.Writer) error {
	scene := j.Still
	if scene == nil {
		var last atc.Frame
		for last = range j.Scenario.Frames() {
			if last.Time >= j.At || ctx.Err() != nil {
				break
			}
		}
		scene = new(j.scene(&last))
	}
	picture := j.camera(2)(*scene)
	if err := ctx.Err(); err != nil {
		return err
	}
	return png.Encode(out, picture)
}

func (j *Job) scene(f *atc.Frame) render.Scene {
	s, made := j.Scenario, j.Scenario.Skip+f.Landed
	scene := render.Scene{Frame: *f, Goal: s.Puzzle.Goal, Airspace: j.Airspace}
	if f.Ending.Outcome == "" {
		scene.Title = fmt.Sprintf("%s of %s", words.Number(s.Before+made), words.Count(s.Before+s.Len(), "move"))
		return scene
	}
	scene.Title, scene.Detail = s.Describe(f, made)
	if scene.Alarm = f.Ending.Outcome.Failed(); !scene.Alarm && made == s.Len() && s.Illegal != nil {
		scene.Alarm, scene.Arrow = true, s.Illegal
	}
	return scene
}

// camera returns a function that draws scenes, at 800×450 times a scale.
func (j *Job) camera(scale float32) func(render.Scene) *image.NRGBA {
	var sky *render.Sky
	var canvas software.WindowlessCanvas
	j.Do(func() {
		sky, canvas = render.NewSky(), software.NewCanvas()
		canvas.SetPadded(false)
		canvas.SetScale(scale)
		canvas.SetContent(sky)
		canvas.Resize(fyne.NewSize(800, 450))
	})
	return func(scene render.Scene) (picture *image.NRGBA) {
		j.Do(func() {
			sky.SetScene(scene)
			picture = canvas.Capture().(*image.NRGBA)
		})
		return picture
	}
}
