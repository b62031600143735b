package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/ui/control"
)

// A page is one of the views that can stand in the same place.
type page struct {
	name  string
	build func(*Actions) View
}

// switcher returns a view that shows the page which a snapshot calls for. A page is
// built when it is first shown, and only the one in view is kept up to date.
func switcher(do *Actions, choose func(*model.Snapshot) page) View {
	built := map[string]View{}
	var shown View
	box := container.New(control.LayoutFunc(func(size fyne.Size) {
		if shown.Content != nil {
			shown.Content.Resize(size)
		}
	}))
	update := func(s *model.Snapshot) {
		wanted := choose(s)
		if _, found := built[wanted.name]; !found {
			built[wanted.name] = wanted.build(do)
		}
		next := built[wanted.name]
		next.Update(s)
		if next.Content != shown.Content {
			control.Unfocus(box)
			shown = next
			box.Objects = []fyne.CanvasObject{next.Content}
			box.Refresh()
		}
	}
	return View{Content: box, Update: update, Animate: func(f *atc.Frame) { shown.animate(f) }}
}

func (v View) animate(f *atc.Frame) {
	if v.Animate != nil {
		v.Animate(f)
	}
}
