package export

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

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

// A Subject is what a camera is pointed at. It belongs to Fyne's goroutine.
type Subject struct {
	view view.View
	room fyne.Size // that it is laid out for, at the least
}

// SkyOf returns the sky of a board, with its caption.
func SkyOf(look view.Now) Subject {
	sky := render.NewSky()
	update := func() { sky.SetScene(view.Picture(look())) }
	return Subject{view: view.View{Content: sky, Update: update}, room: fyne.NewSize(800, 450)}
}

// SlideOf returns the sky with an activity's views.
func SlideOf(layout view.Layout) Subject {
	return Subject{view: view.Slide(layout), room: fyne.NewSize(960*control.Unit(), 540*control.Unit())}
}

// Frozen returns the subject as it is now, whatever its activity does next.
func (s Subject) Frozen() *Subject {
	s.view.Update()
	s.view.Update = func() {}
	return &s
}

// A camera draws pictures of one subject in one size.
type camera struct {
	job   *Job
	size  Size
	setUp func() Subject // is called for the first picture

	subject Subject
	canvas  software.WindowlessCanvas
}

func (c *camera) draw(ctx context.Context) (picture *image.NRGBA, err error) {
	err = c.job.Do(ctx, func() {
		if c.canvas == nil {
			c.aim()
		}
		c.subject.view.Update()
		// Rounding can make the canvas a pixel larger than was asked for.
		picture = image.NewNRGBA(image.Rect(0, 0, c.size.Width, c.size.Height))
		draw.Draw(picture, picture.Rect, c.canvas.Capture(), image.Point{}, draw.Src)
	})
	return picture, err
}

// aim makes a canvas with at least the room that the subject is laid out for, scaled to fill the picture.
func (c *camera) aim() {
	c.subject = c.setUp()
	c.subject.view.Update()
	width, height := float32(c.size.Width), float32(c.size.Height)
	scale := min(width/c.subject.room.Width, height/c.subject.room.Height)
	c.canvas = software.NewCanvas()
	c.canvas.SetPadded(false)
	c.canvas.SetScale(scale)
	c.canvas.SetContent(c.subject.view.Content)
	c.canvas.Resize(fyne.NewSize(width/scale, height/scale))
}
