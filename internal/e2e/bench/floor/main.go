// Floor is the least that a Fyne window can do, for the benchmark to compare
// with: it moves 4 of 10 rectangles or, given any argument, none.
package main

import (
	"image/color"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "floor", Migrations: map[string]bool{"fyneDo": true}})
	w := app.NewWithID("floor").NewWindow("Hanoi ATC floor")
	sky := container.NewWithoutLayout()
	for i := float32(0); i < 10; i++ {
		r := canvas.NewRectangle(color.NRGBA{R: 0x45, G: 0xd0, B: 0xe0, A: 0xff})
		r.Resize(fyne.NewSize(70+18*i, 30))
		r.Move(fyne.NewPos(140-9*i, 250+34*i))
		sky.Add(r)
	}
	w.SetContent(sky)
	w.Resize(fyne.NewSize(1100, 700))
	if len(os.Args) == 1 {
		animation := fyne.NewAnimation(2*time.Second, func(done float32) {
			for _, r := range sky.Objects[:4] {
				r.Move(fyne.NewPos(100+700*done, r.Position().Y))
			}
		})
		animation.RepeatCount = fyne.AnimationRepeatForever
		animation.Curve = fyne.AnimationLinear
		animation.Start()
	}
	w.ShowAndRun()
}
