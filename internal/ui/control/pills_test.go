package control

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestASlidersKnobIsAPillThatFollowsIt(t *testing.T) {
	test.NewTempApp(t)
	slider := NewSlider(0, 10, func(int) {})
	slider.Resize(fyne.NewSize(200, 36))
	knobs := func() (places []float32) {
		for _, o := range test.LaidOutObjects(slider) {
			switch o.(type) {
			case *canvas.Circle:
				t.Error("Fyne's circle is still drawn")
			case *canvas.Raster:
				places = append(places, o.Position().X+o.Size().Width/2)
			}
		}
		return places
	}
	if got := knobs(); len(got) != 1 || got[0] > 30 {
		t.Errorf("at 0, there are knobs at %v", got)
	}
	slider.Follow(5)
	if got := knobs(); len(got) != 1 || got[0] != 100 {
		t.Errorf("at 5, there are knobs at %v", got)
	}
}
