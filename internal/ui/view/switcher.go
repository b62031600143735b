package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/internal/activity/deck"
	"hanoi/internal/ui/control"
)

// A Page is one of the views that can stand in the same place.
type Page struct {
	Name  string
	Build func() View
}

// Switch returns a view that shows the page which the snapshot calls for. A page is
// built when it is first shown, and only the one in view is kept up to date.
func Switch(choose func() Page) View {
	built := map[string]View{}
	return Slot(func() View {
		wanted := choose()
		if _, found := built[wanted.Name]; !found {
			built[wanted.Name] = wanted.Build()
		}
		return built[wanted.Name]
	})
}

// Slot returns a view that shows whichever other one is current.
func Slot(current func() View) View {
	var shown View
	box := container.New(control.LayoutFunc(func(size fyne.Size) {
		if shown.Content != nil {
			shown.Content.Resize(size)
		}
	}))
	update := func() {
		next := current()
		next.Update()
		if next.Content != shown.Content {
			control.Unfocus(box)
			shown = next
			box.Objects = []fyne.CanvasObject{next.Content}
			box.Refresh()
		}
	}
	return View{Content: box, Update: update, Animate: func(m *deck.Motion) { shown.ShowMotion(m) }}
}
