package ui

import (
	"math"

	"fyne.io/fyne/v2"

	"hanoi/internal/store"
	"hanoi/internal/ui/control"
)

// settings are the preferences and the theme. They are also the layout of the
// whole window, because that is how they learn of its size.
type settings struct {
	app    fyne.App
	win    fyne.Window
	post   poster
	folder store.Folder
	theme  control.Theme

	atLaunch store.Preferences
	prefs    store.Preferences // as the user has set them; flags do not count
}

func newSettings(a fyne.App, win fyne.Window, opt Options, post poster) *settings {
	return &settings{
		app:      a,
		win:      win,
		post:     post,
		folder:   opt.Folder,
		theme:    control.Theme{Variant: opt.variant(), Zoom: 1},
		atLaunch: opt.Preferences,
		prefs:    opt.Preferences,
	}
}

func (s *settings) save() error { return s.folder.SavePreferences(s.atLaunch, s.prefs) }

func (s *settings) toggleTheme() {
	if s.theme.IsLight(s.app.Settings().ThemeVariant()) {
		s.theme.Variant = "dark"
	} else {
		s.theme.Variant = "light"
	}
	s.prefs.Theme = s.theme.Variant
	s.applyTheme()
}

func (s *settings) applyTheme() { s.app.Settings().SetTheme(s.theme) }

func (s *settings) toggleFullScreen() { s.win.SetFullScreen(!s.win.FullScreen()) }

// MinSize is fixed, so nothing that is shown can make the window grow.
func (*settings) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(store.MinWidth, store.MinHeight)
}

// Layout remembers the size, and enlarges text and controls in a large window,
// so that they can be read from the back of a room.
func (s *settings) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, o := range objects {
		o.Resize(size)
	}
	if !s.win.FullScreen() {
		s.prefs.Width = size.Width
		s.prefs.Height = size.Height
	}
	if zoom := zoomFor(size); zoom != s.theme.Zoom {
		s.theme.Zoom = zoom
		s.post(s.applyTheme) // not in the middle of a layout
	}
}

// zoomFor grows with the window, in steps of a quarter.
func zoomFor(size fyne.Size) float32 {
	usual := store.Defaults()
	times := min(size.Width/usual.Width, size.Height/usual.Height)
	return max(1, float32(math.Floor(float64(4*times)))/4)
}
