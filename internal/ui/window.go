package ui

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"

	"hanoi/atc"
	"hanoi/internal/look"
	"hanoi/internal/playback"
	"hanoi/internal/store"
)

const title = "Hanoi ATC"

// textEvery is how often text may change. Fyne keeps a texture for a minute for
// each different string, so text that changed with every frame would eat memory.
const textEvery = 100 * time.Millisecond

// A window is used only on Fyne's goroutine.
type window struct {
	app        fyne.App
	win        fyne.Window
	opt        Options
	prefs      store.Preferences // as the user has set them; flags do not count
	theme      look.Theme
	session    *playback.Session
	keeper     keeper
	begun      bool
	quit       func()
	background func(work func() func())

	root     *fyne.Container
	toolbar  *toolbar
	board    *board
	panel    *panel
	timeline *timeline
	counters *drawing
	dialog   dialog.Dialog // the one that is open
	accept   func()        // what Enter does in it
	turnPage func(by int)  // what the arrows do in it

	// followers bring the controls in line with the session.
	followers []func()

	ticker           *fyne.Animation // nil while nothing moves
	lastTick, worded time.Time
}

func newWindow(a fyne.App, win fyne.Window, opt Options) *window {
	w := &window{
		app: a, win: win, opt: opt, prefs: opt.Preferences,
		theme: look.Theme{Variant: opt.variant(), Zoom: 1}, session: playback.New(opt.Scenario),
		keeper: keeper{folder: opt.Folder},
	}
	if opt.Resume {
		w.keeper.restore(w.session)
	}
	w.toolbar, w.board, w.panel, w.timeline, w.counters = newToolbar(w), newBoard(w), newPanel(w), newTimeline(w), newCounters(w)
	w.root = container.New(arrangement{w}, w.toolbar.box, w.board, w.panel.box, w.timeline.box, w.counters)
	w.quit, w.background = w.exit, w.inBackground

	w.win.SetPadded(false)
	w.win.SetContent(w.root)
	w.win.Resize(fyne.NewSize(opt.Preferences.Width, opt.Preferences.Height))
	w.win.SetCloseIntercept(func() { w.quit() })
	w.win.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			w.open(files[0].Path())
		}
	})
	w.bindKeys()
	w.show()
	return w
}

// begin runs once Fyne's loop has started.
func (w *window) begin() {
	if w.opt.Record != nil {
		file, err := w.opt.Record()
		if err != nil {
			w.opt.Exit(atc.Frame{}, err)
			return
		}
		w.session.Record(file)
	}
	w.begun = true
	w.do(func() {
		if w.opt.Autostart && w.session.State() != playback.Finished {
			w.session.Toggle()
		}
	})
}

// do makes a change, and shows it.
func (w *window) do(change func()) {
	change()
	if err := w.keeper.keep(w.session); err != nil {
		w.session.Tell("The game could not be saved", err.Error())
	}
	w.show()
}

// gather builds a part of the window, and returns its followers as one, to be
// called only while that part is in view.
func (w *window) gather(build func()) (follow func()) {
	others := w.followers
	w.followers = nil
	build()
	own := w.followers
	w.followers = others
	return func() {
		for _, follow := range own {
			follow()
		}
	}
}

// doing returns a function that calls do.
func (w *window) doing(change func()) func() { return func() { w.do(change) } }

// show brings all of the window up to date, and has it tick only while something moves.
func (w *window) show() {
	w.worded = time.Now()
	w.board.follow()
	for _, follow := range w.followers {
		follow()
	}
	switch busy := w.session.Busy(); {
	case busy && w.ticker == nil:
		w.lastTick = time.Now()
		w.ticker = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { w.tick() }}
		w.ticker.Start()
	case !busy && w.ticker != nil:
		w.ticker.Stop()
		w.ticker = nil
	}
	if w.opt.QuitAtEnd && w.begun && w.session.State() == playback.Finished {
		w.quit()
	}
}

// tick runs just before each frame is painted.
func (w *window) tick() {
	now, made := time.Now(), w.session.Made()
	w.session.Tick(now.Sub(w.lastTick))
	w.lastTick = now
	// While landings are few enough to follow, the text changes with the picture.
	followed := w.session.Made() != made && w.session.Scenario().Speed <= 2
	switch {
	case !w.session.Busy():
		w.do(func() {})
	case now.Sub(w.worded) >= textEvery || followed:
		w.show()
	default:
		w.board.draw()
	}
}

// exit saves, ends the run and hands over to Options.Exit.
func (w *window) exit() {
	saved := w.keeper.keep(w.session)
	last, err := w.session.Close()
	if w.prefs != w.opt.Preferences {
		saved = errors.Join(saved, w.opt.Folder.SavePreferences(w.prefs))
	}
	if saved != nil {
		fyne.LogError("The settings or the game could not be saved", saved)
	}
	w.opt.Exit(last, err)
}

func (w *window) applyTheme() { w.app.Settings().SetTheme(w.theme) }
