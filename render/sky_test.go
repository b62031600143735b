package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sim"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

func still(rings, towers int) atc.Frame {
	return atc.NewFrame(flight.NewField(rings, towers), solver.Stack(rings, 0))
}

func shown(t *testing.T, scene Scene) (sky *Sky, texts []string) {
	test.NewTempApp(t)
	sky = NewSky()
	sky.Resize(fyne.NewSize(800, 560))
	sky.SetScene(Scene{Frame: still(9, 4), Title: "old"})
	sky.SetScene(scene)
	for _, o := range test.WidgetRenderer(sky).Objects() {
		if text, ok := o.(*canvas.Text); ok {
			texts = append(texts, text.Text)
		}
	}
	return sky, texts
}

func TestOnlyThePresentSceneIsDrawn(t *testing.T) {
	_, texts := shown(t, Scene{Frame: still(3, 3), Title: "<b>*new*</b>"})
	if want := []string{"ATC", "control tower", "A", "B", "C", "1", "2", "3", "<b>*new*</b>"}; !slices.Equal(texts, want) {
		t.Errorf("got %q", texts)
	}
}

func TestEveryRingIsVisibleAndWiderThanTheOneAbove(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 500, Height: 340}, {Width: 3000, Height: 1900}} {
		for rings := 1; rings <= solver.MaxRings; rings++ {
			frame := still(rings, 3)
			v, above := newView(frame.Field, size, groundHeight), sketch.Box{}
			for i := range rings {
				b := v.ring(solver.Ring(i+1), frame.Rings[i])
				if b.H < 1.5 || b.W < above.W+1.5 || b.Y < above.Y+above.H || b.X < 0 || b.Y+b.H > size.Height {
					t.Fatalf("%v, %d rings: ring %d is at %v, under %v", size, rings, i+1, b, above)
				}
				above = b
			}
		}
	}
}

func TestAHoldIsMarkedAndRingsCanBeHit(t *testing.T) {
	p := solver.Classic(5, 3)
	run := sim.Start(atc.Config{Puzzle: p, Moves: solver.Solve(p).Moves(0)})
	defer run.Stop()
	for run.Frame().Holds == 0 {
		run.Step()
	}
	frame := run.Frame()
	sky, texts := shown(t, Scene{Frame: frame, Airspace: true})
	if !slices.Contains(texts, "holds") {
		t.Errorf("got %q", texts)
	}
	v := newView(frame.Field, sky.Size(), groundHeight)
	for r := solver.Ring(1); r <= 5; r++ {
		if _, got := sky.At(v.ring(r, frame.Rings[r-1]).Centre()); got != r {
			t.Errorf("the middle of ring %d hits ring %d", r, got)
		}
	}
}

func TestTagsStayInViewAndApart(t *testing.T) {
	test.NewTempApp(t)
	sky := NewSky()
	size := fyne.NewSize(480, 290)
	sky.Resize(size)
	for _, p := range []solver.Puzzle{solver.Classic(6, 3), solver.Classic(64, 8)} {
		run := sim.Start(atc.Config{Puzzle: p, Moves: solver.Solve(p).Moves(0), Speed: 4})
		holds := 0
		for range 400 {
			run.Step()
			scene := Scene{Frame: run.Frame(), Numbered: true, Bare: true}
			for i := range scene.Tags {
				scene.Tags[i] = Tag{Name: "is 1st", Waits: "is waiting for ring 64"}
			}
			sky.SetScene(scene)
			var tags []sketch.Box
			for _, o := range test.WidgetRenderer(sky).Objects() {
				text, ok := o.(*canvas.Text)
				if !ok || !strings.HasPrefix(text.Text, "is ") {
					continue
				}
				holds += strings.Count(text.Text, "waiting")
				b := sketch.Box{X: o.Position().X, Y: o.Position().Y + 2, W: o.Size().Width, H: o.Size().Height - 4}
				if b.X < 0 || b.Y < 0 || b.X+b.W > size.Width || slices.ContainsFunc(tags, b.Overlaps) {
					t.Fatalf("%q is at %v, beside %v", text.Text, b, tags)
				}
				tags = append(tags, b)
			}
		}
		run.Stop()
		if holds == 0 {
			t.Error("no hold was tagged")
		}
	}
}

// isOutline reports whether an object is a picture with an edge and no middle.
func isOutline(o fyne.CanvasObject) bool {
	raster, ok := o.(*canvas.Raster)
	if !ok {
		return false
	}
	w, h := int(o.Size().Width), int(o.Size().Height)
	picture := raster.Generator(w, h)
	_, _, _, edge := picture.At(w/2, 0).RGBA()
	_, _, _, middle := picture.At(w/2, picture.Bounds().Dy()/2).RGBA()
	return edge > 0 && middle == 0
}

func TestAPickedRingIsLiftedAndItsLandingPlacesAreMarked(t *testing.T) {
	settled, _ := solver.ParsePosition("BAA")
	frame := atc.NewFrame(flight.NewField(3, 4), settled)
	sky, _ := shown(t, Scene{Frame: frame, Picked: 2, Settled: settled})
	v := newView(frame.Field, sky.Size(), groundHeight)
	var outlined []solver.Tower
	for _, o := range test.WidgetRenderer(sky).Objects() {
		if isOutline(o) {
			middle := o.Position().AddXY(o.Size().Width/2, o.Size().Height/2)
			tower, _ := sky.At(middle)
			outlined = append(outlined, tower)
			if lifted := middle.Y < v.y(3*frame.Field.RingHeight); lifted != (tower == 0) {
				t.Errorf("the outline on %v is at %v", tower, middle)
			}
		}
	}
	if !slices.Equal(outlined, []solver.Tower{2, 3, 0}) {
		t.Errorf("got outlines on %v", outlined)
	}
}

func Example() {
	test.NewApp()
	sky := NewSky()
	sky.Resize(fyne.NewSize(800, 560))
	sky.SetScene(Scene{Frame: atc.NewFrame(flight.NewField(3, 3), solver.Stack(3, 1))})
	fmt.Println(sky.At(fyne.NewPos(370, 470)))
	// Output: B 3
}
