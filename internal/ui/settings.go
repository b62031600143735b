package ui

import (
	"cmp"
	"math"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hanoi/internal/job"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/native"
)

// settings are the preferences and the theme. They are also the layout of the
// whole window, because that is how they learn of its size.
type settings struct {
	app    fyne.App
	win    fyne.Window
	post   job.Post
	memory *memory
	theme  *control.Theme // the app's, which is changed in place
	shown  bool           // the window has been given its size, so any other is the user's doing
	size   fyne.Size
	least  fyne.Size // the smallest that the window can be made
	fitted fyne.Size // what the screen has cut the window down to, which is not the user's choice

	atLaunch fyne.Size   // that the user had chosen
	screens  []fyne.Size // at which the window would fill one
}

func newSettings(a fyne.App, win fyne.Window, m *memory, post job.Post) *settings {
	return &settings{
		app:      a,
		win:      win,
		post:     post,
		memory:   m,
		theme:    a.Settings().Theme().(*control.Theme),
		least:    smallestWindow,
		atLaunch: fyne.NewSize(m.prefs.Width, m.prefs.Height),
	}
}

func (s *settings) still() bool { return s.memory.prefs.Still }

func (s *settings) toggleTheme() {
	if s.theme.IsLight(s.app.Settings().ThemeVariant()) {
		s.theme.Variant = "dark"
	} else {
		s.theme.Variant = "light"
	}
	s.memory.change(func(p *store.Preferences) { p.Theme = s.theme.Variant })
	s.restyle()
}

func (s *settings) restyle() { control.Restyle(s.win.Canvas()) }

// isFullScreen goes by the window's size where it can. The desktop can change that with no word to Fyne.
func (s *settings) isFullScreen() bool {
	if len(s.screens) == 0 {
		return s.win.FullScreen()
	}
	var notch float32
	if runtime.GOOS == "darwin" {
		notch = 40
	}
	return slices.ContainsFunc(s.screens, func(screen fyne.Size) bool {
		off := screen.Subtract(s.size)
		return max(off.Width, -off.Width, -off.Height) < 2 && off.Height < 2+notch
	})
}

func (s *settings) toggleFullScreen() {
	s.screens = native.Screens(s.win) // a projector may have been plugged in
	wasFull := s.isFullScreen()
	byDesktop := wasFull && !s.win.FullScreen()
	chosen := fyne.NewSize(s.memory.prefs.Width, s.memory.prefs.Height)
	native.SetFullScreen(s.win, !wasFull)
	if byDesktop { // Fyne has taken the screen's size for the window's own
		s.win.Resize(chosen.Min(cmp.Or(s.fitted, chosen)))
	}
}

var smallestWindow = fyne.NewSize(store.MinWidth, store.MinHeight)

// fitInto keeps the window within the room on its screen, if that is known.
// If even the smallest window does not fit, all that is in it shrinks.
func (s *settings) fitInto(room fyne.Size) {
	wanted := s.atLaunch
	if room.IsZero() {
		return
	}
	if wanted.Min(room) != wanted {
		s.fitted = wanted.Min(room)
		s.least = smallestWindow.Min(room)
		s.win.SetPadded(false) // it is so already, but this has Fyne take up the new least size
		s.win.Resize(s.fitted)
	}
	native.MoveIntoView(s.win)
}

// MinSize does not depend on what is shown, so nothing can make the window grow.
func (s *settings) MinSize([]fyne.CanvasObject) fyne.Size { return s.least }

// Layout remembers the size, and scales text and controls to it.
func (s *settings) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if min(size.Width, size.Height) < 1 {
		return // on Windows, that is the size of a minimised window
	}
	if size != s.size && native.ResizesLate() {
		time.AfterFunc(aFewFrames, func() { s.post(s.repaint) })
	}
	s.size = size
	s.remember(size)
	if scale := s.scale(s.percent()); scale != cmp.Or(s.theme.Zoom, 1) {
		s.theme.Zoom = scale
		s.post(s.restyle) // not in the middle of a layout
	}
	for _, o := range objects {
		o.Resize(size)
	}
}

const aFewFrames = 200 * time.Millisecond

// repaint has the window painted again. Any object will do, and a new one has nothing to make anew.
func (s *settings) repaint() { s.win.Canvas().Refresh(&canvas.Rectangle{}) }

// remember notes a size that the user has chosen. One that the screen has forced
// does not replace the saved one, which a larger monitor may have room for again.
func (s *settings) remember(size fyne.Size) {
	off := size.Subtract(s.fitted)
	asFitted := max(off.Width, -off.Width, off.Height, -off.Height) < 2 // sizes are rounded to pixels
	if asFitted {
		size = s.atLaunch
	}
	if s.shown && !s.win.FullScreen() && !s.isFullScreen() {
		s.memory.change(func(p *store.Preferences) { p.Width, p.Height = size.Width, size.Height })
	}
}

// zooms are the steps of Ctrl+plus and Ctrl+minus, in percent.
var zooms = []int{store.MinZoom, 90, 100, 110, 125, 150, 175, store.MaxZoom}

func (s *settings) percent() int { return cmp.Or(s.memory.prefs.Zoom, 100) }

// scale returns how large everything is at some zoom. It is never larger than fits.
func (s *settings) scale(percent int) float32 { return min(s.wantedScale(percent), s.largestScale()) }

// wantedScale also grows with the window, so that a full screen can be read from the back of a room.
func (s *settings) wantedScale(percent int) float32 {
	usual := store.Defaults()
	return max(1, timesLarger(s.size, fyne.NewSize(usual.Width, usual.Height), 4)) * float32(percent) / 100
}

// largestScale is that at which the window has only the room of the smallest one.
func (s *settings) largestScale() float32 {
	least := min(1, timesLarger(s.least, smallestWindow, 20))
	return max(least, timesLarger(s.size, smallestWindow, 20))
}

func (s *settings) zoomIsLimited() bool { return s.wantedScale(s.percent()) > s.largestScale() }

// timesLarger compares two sizes, rounded down to a number of steps for each whole.
func timesLarger(size, than fyne.Size, steps float32) float32 {
	times := min(size.Width/than.Width, size.Height/than.Height)
	return float32(math.Floor(float64(steps*times))) / steps
}

// stepZoom goes up (1) or down (-1) to the next zoom that makes a difference.
// Going up, it takes one step more than fits, which a larger window can then show.
func (s *settings) stepZoom(by int) {
	if by > 0 && s.zoomIsLimited() {
		return
	}
	steps := slices.Clone(zooms)
	if by < 0 {
		slices.Reverse(steps)
	}
	for _, percent := range steps {
		if by > 0 && percent > s.percent() || by < 0 && s.scale(percent) < s.scale(s.percent()) {
			s.setZoom(percent)
			return
		}
	}
}

func (s *settings) resetZoom() { s.setZoom(100) }

func (s *settings) setZoom(percent int) {
	s.memory.change(func(p *store.Preferences) { p.Zoom = percent })
	s.theme.Zoom = s.scale(percent)
	s.restyle()
}
