package sketch

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
)

func TestEachFillPaintsItsOwnShapesInTheirPlace(t *testing.T) {
	red, blue := color.NRGBA{R: 0xff, A: 0xff}, color.NRGBA{B: 0xff, A: 0xff}
	b := &Brush{pixels: image.NewRGBA(image.Rect(0, 0, 100, 100)), corner: fyne.NewPos(10, 20), scale: 2}
	b.Line(fyne.NewPos(20, 30), fyne.NewPos(40, 30), 4) // pixels 20 to 59 across, 16 to 23 down
	b.Dot(fyne.NewPos(10, 70), 5)                       // half off the left edge, and half off the bottom
	b.Fill(red)
	b.Dot(fyne.NewPos(30, 30), 1.5)
	b.Fill(blue)
	b.Dot(fyne.NewPos(500, 500), 5) // wholly outside
	b.Fill(blue)
	b.Fill(blue) // with no shape

	for at, want := range map[image.Point]color.NRGBA{
		{20, 16}: red, {59, 23}: red, {0, 99}: red, {5, 95}: red, {40, 20}: blue,
		{19, 16}: {}, {20, 15}: {}, {60, 23}: {}, {59, 24}: {}, {11, 99}: {}, {99, 99}: {},
	} {
		if got := color.NRGBAModel.Convert(b.pixels.At(at.X, at.Y)); got != want {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}
