package ui

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/document"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/ui/view"
)

// textEvery is how often text may change. Fyne keeps a texture for a minute for
// each different string, so text that changed with every frame would eat memory.
const textEvery = 100 * time.Millisecond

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
	post  poster
	stage stage

	model    *model.Model
	screen   *view.Screen
	content  *fyne.Container // holds the screen, or a lesson's
	class    *classroom      // nil unless a lesson is open
	prompt   *prompt.Prompter
	settings *settings
	puzzles  *puzzles
	files    *files
	keyboard *keyboard

	autosave  *document.Autosave
	recordErr chan error

	ticker          *fyne.Animation // nil while nothing moves
	ticked, updated time.Time
}

func newWindow(a fyne.App, win fyne.Window, opt Options, post poster) *window {
	w := &window{win: win, opt: opt, post: post, recordErr: make(chan error, 1)}
	w.model = newModel(opt)
	w.prompt = prompt.New(win, w.do)
	w.settings = newSettings(a, win, opt, post)
	w.files = newFiles(w)
	w.puzzles = &puzzles{model: w.model, prompt: w.prompt, settings: w.settings, stopReading: w.files.stopReading}
	w.screen = view.NewScreen(w.actions())
	w.keyboard = newKeyboard(win.Canvas(), w.commands(), w.prompt, w.do)
	w.keyboard.instead = func() []key {
		if w.class == nil {
			return nil
		}
		return w.lessonKeys()
	}
	w.startAutosave()
	w.model.Wake = func() { w.doSoon(w.model.Collect) }
	w.openActivity()

	win.SetPadded(false)
	w.content = container.New(w.settings, w.screen.Content)
	win.SetContent(w.content)
	win.SetCloseIntercept(w.quit)
	win.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 && w.class == nil {
			w.do(func() { w.files.open(dropped[0].Path()) })
		}
	})
	w.update()
	win.Resize(fyne.NewSize(opt.Preferences.Width, opt.Preferences.Height))
	return w
}

func newModel(opt Options) *model.Model {
	m := model.New(opt.Document, opt.Part, opt.Conditions)
	m.SetResults(opt.Folder.Results())
	m.Display.Language = recursion.Language(opt.Preferences.Language)
	m.Display.Airspace = opt.Airspace
	m.Display.Timeline = opt.Document.Name != "" && opt.Document.Kind != document.SavedGame || opt.Part.From > 0
	return m
}

// openActivity opens what the options ask for.
func (w *window) openActivity() {
	if w.opt.Challenge > 0 {
		w.model.SetChallenge(w.opt.Challenge)
	}
	if w.opt.Script != nil {
		w.model.Schedule(*w.opt.Script)
	}
	if w.opt.Tab == "" {
		return
	}
	activity, chart := view.Tab(w.opt.Tab)
	w.model.Display.ThreadChart = chart
	if activity == model.Recursion && w.opt.Script == nil && !w.opt.ThreadsGiven {
		w.model.SetActivity(activity)
	} else {
		w.model.Display.Activity = activity // what the flags ask to fly stays as it is
	}
}

func (w *window) startAutosave() {
	tell := func(news document.News) {
		w.doSoon(func() { w.model.TellOfSavedGame(news) })
	}
	autosave, resumed := document.StartAutosave(w.opt.Folder, w.opt.Resume, tell)
	w.autosave = autosave
	if resumed != nil {
		w.model.Open(*resumed)
		w.model.Tell(narrate.Resumed())
		w.model.GameToKeep() // it is on the disk already
	}
}

// doSoon is do for other goroutines.
func (w *window) doSoon(change func()) {
	w.post(func() { w.do(change) })
}

// begin runs once Fyne's loop has started.
func (w *window) begin() {
	if w.opt.Record != nil {
		w.model.Record(w.opt.Record, func(err error) {
			w.recordErr <- err
			w.doSoon(func() { w.model.Tell(narrate.RecordingFailed(err)) })
		})
	}
	w.stage = running
	w.do(func() {
		if w.opt.Autostart && w.model.Mode() != playback.Ended {
			w.model.Toggle()
		}
		if w.opt.Lesson > 0 {
			w.openLesson(w.opt.Lesson)
		}
	})
}

// do makes a change, has the game saved, and shows the result. Every change to
// the model goes through it, but for the passing of time.
func (w *window) do(change func()) {
	if w.stage != ended {
		change()
		w.settle()
	}
}

// settle follows up a change.
func (w *window) settle() {
	if w.stage == ended {
		return // the change was to quit
	}
	w.keepGame()
	w.keepResults()
	w.update()
	if w.opt.QuitAtEnd && w.stage == running && w.model.Mode() == playback.Ended {
		w.quit()
	}
}

func (w *window) keepGame() {
	game, changed := w.model.GameToKeep()
	if changed {
		w.autosave.Keep(game)
	}
}

func (w *window) keepResults() {
	results, better := w.model.ResultsToKeep()
	if better {
		w.files.start(&write{work: func(context.Context) error { return w.opt.Folder.SaveResults(results) }})
	}
}

// update gives the views a new snapshot, and has the window tick only while something moves.
func (w *window) update() {
	w.updated = time.Now()
	w.screen.Update(w.model.Snapshot())
	moving := w.model.Moving()
	if w.class != nil {
		w.class.screen.Update(w.class.runner.Snapshot())
		moving = w.class.runner.Moving()
	}
	if moving && w.ticker == nil {
		w.ticked = time.Now()
		w.ticker = &fyne.Animation{
			Duration:    time.Hour,
			RepeatCount: fyne.AnimationRepeatForever,
			Tick:        func(float32) { w.tick() },
		}
		w.ticker.Start()
	}
	if !moving && w.ticker != nil {
		w.ticker.Stop()
		w.ticker = nil
	}
}

// tick runs just before each frame is painted.
func (w *window) tick() {
	if w.stage == ended {
		return
	}
	now := time.Now()
	if w.class != nil {
		w.tickLesson(now)
		return
	}
	frame, _ := w.model.Frame()
	before := statesOf(frame)
	w.model.Tick(now.Sub(w.ticked))
	w.ticked = now
	frame, _ = w.model.Frame()

	// While changes are few enough to follow, the words change with the picture.
	changeSeen := statesOf(frame) != before && w.model.Plan().Conditions.Speed <= 2
	switch {
	case !w.model.Moving():
		w.settle()
	case changeSeen || now.Sub(w.updated) >= textEvery:
		w.update()
	default:
		w.screen.ShowFrame(frame)
	}
}

func (w *window) tickLesson(now time.Time) {
	w.class.runner.Tick(now.Sub(w.ticked))
	w.ticked = now
	if !w.class.runner.Moving() || now.Sub(w.updated) >= textEvery {
		w.update()
	} else {
		w.class.screen.ShowFrame(&w.class.runner.Snapshot().Frame)
	}
}

// statesOf returns what the words on the screen say about each flight.
func statesOf(frame *atc.Frame) (states [atc.MaxThreads]atc.Flight) {
	for slot, f := range frame.Flights {
		states[slot] = atc.Flight{Plan: flight.Plan{Number: f.Number}, State: f.State, Behind: f.Behind}
	}
	return states
}

// quit is the only way in which the window ends, whatever asked for it. It
// finishes all that is being written, and then hands over to Options.Exit.
func (w *window) quit() {
	if w.stage == ended {
		return
	}
	w.stage = ended
	if w.class != nil {
		w.class.runner.Close()
	}
	w.keepGame()

	var result Result
	d := w.model.Document()
	_, made := w.model.Frame()
	if w.opt.QuitAtEnd && w.model.Mode() == playback.Ended && d.Wrong(made) {
		result.Wrong = &d
	}
	result.Last = w.model.Close()
	select {
	case result.RecordErr = <-w.recordErr:
	default:
	}
	result.SaveErr = errors.Join(w.autosave.Close(), w.settings.save(), w.files.finish())
	w.opt.Exit(result)
}
