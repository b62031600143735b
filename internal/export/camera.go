package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

	"hanoi/internal/model"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/render"
)

// A Size is that of a picture, in pixels. The zero one stands for the default.
type Size struct{ Width, Height int }

var (
	defaultGIF = Size{800, 450}
	defaultPNG = Size{1600, 900}
	smallest   = Size{160, 90}
	largestGIF = Size{1920, 1080}
	largestPNG = Size{3840, 2160}
)

// ErrSize is the error for a size that a kind of file cannot have.
var ErrSize = errors.New("the size is out of range")

// String returns the size as ParseSize reads it.
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// ParseSize reads "1920x1080".
func ParseSize(text string) (Size, error) {
	width, height, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(text), "x")
	w, errW := strconv.Atoi(width)
	h, errH := strconv.Atoi(height)
	if errW != nil || errH != nil || w < 1 || h < 1 {
		return Size{}, errors.New("want a width and a height in pixels, such as 1920x1080")
	}
	return Size{w, h}, nil
}

func (s Size) within(largest Size, kind string) error {
	tooSmall := s.Width < smallest.Width || s.Height < smallest.Height
	if s != (Size{}) && (tooSmall || s.Width > largest.Width || s.Height > largest.Height) {
		return fmt.Errorf("%w: a %s can be from %v to %v", ErrSize, kind, smallest, largest)
	}
	return nil
}

// A Shot is what one picture is drawn from: a snapshot for an activity's views, or else a scene.
type Shot struct {
	Snapshot *model.Snapshot
	Scene    render.Scene
}

// A camera draws shots in one size.
type camera struct {
	job    *Job
	size   Size
	canvas software.WindowlessCanvas // made for the first shot
	sky    *render.Sky
	slide  *view.Screen
}

func newCamera(j *Job, usual Size) *camera { return &camera{job: j, size: cmp.Or(j.Size, usual)} }

func (c *camera) draw(ctx context.Context, shot Shot) (picture *image.NRGBA, err error) {
	err = c.job.Do(ctx, func() {
		if c.canvas == nil {
			c.setUp(shot)
		}
		if shot.Snapshot != nil {
			c.slide.Update(shot.Snapshot)
		} else {
			c.sky.SetScene(shot.Scene)
		}
		// Rounding can make the canvas a pixel larger than was asked for.
		picture = image.NewNRGBA(image.Rect(0, 0, c.size.Width, c.size.Height))
		draw.Draw(picture, picture.Rect, c.canvas.Capture(), image.Point{}, draw.Src)
	})
	return picture, err
}

// setUp makes a canvas with at least the room that the picture is laid out for, scaled to fill its size.
func (c *camera) setUp(shot Shot) {
	var content fyne.CanvasObject
	room := fyne.NewSize(800, 450)
	if shot.Snapshot != nil {
		c.slide = view.NewSlide()
		c.slide.Update(shot.Snapshot)
		content = c.slide.Content
		room = fyne.NewSize(900*control.Unit(), 506.25*control.Unit())
	} else {
		c.sky = render.NewSky()
		content = c.sky
	}
	width, height := float32(c.size.Width), float32(c.size.Height)
	scale := min(width/room.Width, height/room.Height)
	c.canvas = software.NewCanvas()
	c.canvas.SetPadded(false)
	c.canvas.SetScale(scale)
	c.canvas.SetContent(content)
	c.canvas.Resize(fyne.NewSize(width/scale, height/scale))
}
