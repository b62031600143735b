package ui

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/internal/activity"
	"hanoi/internal/job"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/store"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/ui/view"
)

// A stage is where a window is in its life.
type stage int

const (
	building stage = iota // Fyne's loop has not started
	running
	ended
)

// A window is used only on Fyne's goroutine. Others reach it through post.
type window struct {
	win   fyne.Window
	opt   Options
	post  job.Post
	stage stage
	kit   view.Kit

	tabs   *tabs
	front  front // what is in view: the current tab, or what covers it
	cover  cover
	packs  []*pack.Pack // of teachers, the latest first
	screen view.View

	prompt   *prompt.Prompter
	notices  *notices
	memory   *memory
	settings *settings
	puzzles  *puzzles
	files    *files
	keyboard *keyboard
	clock    clock

	recorder  *playback.Recorder
	recordErr chan error
}

// A front is an activity with its screen.
type front struct {
	activity.Activity
	view view.View
}

func newWindow(a fyne.App, win fyne.Window, opt Options, post job.Post) *window {
	w := &window{win: win, opt: opt, post: post, notices: &notices{}, recordErr: make(chan error, 1)}
	w.prompt = prompt.New(win, w.do)
	w.memory = newMemory(opt, func(news store.News) { w.Soon(func() { w.notices.tellOfStored(news) }) })
	w.settings = newSettings(a, win, w.memory, post)
	w.files = newFiles(w)
	w.puzzles = &puzzles{window: w, speed: opt.Plan.Conditions.Speed}
	w.keyboard = newKeyboard(win.Canvas(), w.commands, w.prompt, w.do)
	w.kit = view.Kit{Do: w.do, Glance: w.glance, Notice: w.notices.current, Still: w.settings.still, Puzzles: w.puzzles}
	if opt.Record != nil {
		w.recorder = playback.NewRecorder(opt.Record, func(err error) {
			w.recordErr <- err
			w.Soon(func() { w.notices.announce(narrate.RecordingFailed(err)) })
		})
	}
	w.openFirstActivity()

	w.screen = w.newScreen()
	win.SetPadded(false)
	win.SetContent(container.New(w.settings, w.screen.Content))
	win.SetCloseIntercept(w.quit)
	win.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) { w.do(func() { w.files.drop(dropped) }) })
	w.update()
	win.Resize(fyne.NewSize(opt.Preferences.Width, opt.Preferences.Height))
	return w
}

// begin runs once Fyne's loop has started.
func (w *window) begin() {
	w.stage = running
	w.settings.shown = true
	w.glance(func() {
		switch first := w.tabs.current; {
		case !w.opt.Autostart:
		case first.flyer == nil:
			first.shown.Run()
		case first.flyer.Mode() != playback.Ended:
			first.flyer.Toggle()
		}
		if w.opt.Lesson > 0 {
			w.OpenItem(pack.Ours().Find(pack.Lessons()[w.opt.Lesson-1].Name))
		}
		if w.opt.ResumePath {
			w.resumePath()
		}
		w.readKeptPacks()
		if w.opt.Pack != "" {
			w.openPack(w.opt.Pack)
		}
	})
}

// do carries out something that the user has asked for. That takes away the window's last notice.
func (w *window) do(change func()) {
	w.glance(func() {
		w.notices.moveOn()
		change()
	})
}

// glance makes a change, has it remembered, and shows the result. Every change to
// an activity goes through it, but for the passing of time.
func (w *window) glance(change func()) {
	if w.stage != ended {
		change()
		w.update()
	}
}

// update follows up a change.
func (w *window) update() {
	if w.stage == ended {
		return // the change was to quit
	}
	w.front.Report()
	w.tabs.noteFlight()
	w.screen.Update()
	w.clock.updated = time.Now()
	w.clock.follow(w.front.Moving(), w.tick)
	if w.opt.QuitAtEnd && w.stage == running && w.tabs.current.shown.Look().Mode == playback.Ended {
		w.quit()
	}
}

// quit is the only way in which the window ends, whatever asked for it. It
// finishes all that is being written, and then hands over to Options.Exit.
func (w *window) quit() {
	if w.stage == ended {
		return
	}
	w.stage = ended
	w.front.Suspend()
	w.front.Report()
	if w.cover != uncovered {
		w.front.Close()
	}
	var result Result
	flown := w.tabs.flown.shown
	if d, b := flown.Document(), flown.Look(); w.opt.QuitAtEnd && b.Mode == playback.Ended && d.Wrong(b.Made) {
		result.Wrong = &d
	}
	result.Last = w.tabs.close()
	select {
	case result.RecordErr = <-w.recordErr:
	default:
	}
	result.SaveErr = errors.Join(w.memory.close(), w.files.finish())
	w.opt.Exit(result)
}
