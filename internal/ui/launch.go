// Package ui is the window's shell. It holds the activities, shows one of them, and owns what
// belongs to none: the tabs, dialogs, files, all that is remembered, starting and ending.
//
//	ui/view     the parts that screens are made of
//	ui/keys     tables of what keys do
//	ui/control  buttons, sliders and the theme
//	ui/prompt   how dialogs are shown
//	ui/native   the keyboard's layout and the screen's size, which Fyne does not tell
package ui

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hanoi/assets"
	"hanoi/atc"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/native"
)

const title = "Hanoi ATC"

// Options say how the window opens.
type Options struct {
	// The first activity flies the document as the plan says. The others take only its puzzle and speed.
	Document    document.Document
	Plan        playback.Plan
	PuzzleGiven bool // the user has chosen it

	Folder      store.Folder
	Preferences store.Preferences
	Resume      bool               // a game that was in progress takes the document's place
	ResumePath  bool               // and so does a lesson or an exercise
	Theme       string             // wins over the preferences
	Tab         string             // one of roster.Names, or empty
	Language    recursion.Language // wins over the preferences, until the user chooses another
	Airspace    bool
	Tour        bool   // the first run is explained as it goes
	Pack        string // the path of one to open, or ""
	Lesson      int    // counted from 1; 0 for none
	Challenge   int    // counted from 1; 0 for none

	Autostart, QuitAtEnd bool
	Record               io.WriteCloser // for a recording of the first run, or nil

	// Exit is called once, on the main goroutine, when all is saved. It should
	// end the process: nothing is gained by waiting for Fyne to shut down.
	Exit func(Result)
}

// A Result is how the window ended.
type Result struct {
	Last atc.Frame
	// Wrong is set if QuitAtEnd closed the window at the end of a list that is
	// illegal or unfinished.
	Wrong     *document.Document
	RecordErr error // why the recording is not whole
	SaveErr   error // why the game, the preferences or a file could not be saved
}

// The errors when no window can be opened.
var (
	errNoDisplay = errors.New("no display to open a window on: check DISPLAY or WAYLAND_DISPLAY, or use hanoi run")
	errNoOpenGL  = errors.New("the window needs OpenGL 2.1, which this display does not have. " +
		"Install the graphics card's driver, or Mesa's software one; in a virtual machine, turn on 3D acceleration. " +
		"The commands, such as hanoi check, work without it")
)

// FindDisplay reports a display that is plainly missing.
func FindDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errNoDisplay
	}
	return nil
}

// StartWithoutWindow starts Fyne for drawing pictures, which needs no display.
func StartWithoutWindow(variant string) { native.BeforeDrawing(newApp(variant)) }

// newApp starts Fyne, with a theme.
func newApp(variant string) fyne.App {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard) // it complains if it cannot make folders that are never used
	app.SetMetadata(fyne.AppMetadata{
		ID:         "hanoi",
		Name:       title,
		Version:    assets.Version(),
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon()),
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := app.NewWithID("hanoi")
	a.Settings().SetTheme(&control.Theme{Variant: variant})
	return a
}

// garbagePercent is how far the heap may grow beyond what is in use. Most of that
// is there for good, such as the fonts, and Go's default would double it.
const garbagePercent = 25

// Run shows the window until it is closed or ctx is cancelled. It returns only if
// Exit does, or if the display turns out not to work.
func Run(ctx context.Context, opt Options) (err error) {
	// Fyne answers a dead display with a panic, and startupLog does so for one without OpenGL.
	connected := false
	log.SetOutput(startupLog{})
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case !connected:
			err = errNoDisplay
		case cause == any(errNoOpenGL):
			err = errNoOpenGL
		default:
			panic(cause) // a bug
		}
	}()
	a, win := connect(opt)
	connected = true
	sketch.UseLabels()
	w := newWindow(a, win, opt, onMainGoroutine)
	a.Lifecycle().SetOnStarted(func() {
		log.SetOutput(os.Stderr)
		debug.SetGCPercent(garbagePercent)
		w.begin()
	})
	context.AfterFunc(ctx, func() { w.post(w.quit) })

	// Fyne catches Ctrl-C too, and may stop its loop before that post is seen.
	skipShutdownHook(a)
	win.Show()
	native.WatchKeys(win, w.keyboard.keyDown)
	w.settings.screens = native.Screens(win)
	w.settings.fitInto(native.Room(win))
	a.Run()
	w.quit()
	return nil
}

// connect makes a window that is not yet shown.
func connect(opt Options) (fyne.App, fyne.Window) {
	native.BeforeFirstWindow()
	a := newApp(opt.variant())
	// Reading the fonts and connecting to the display are both slow, so they are done at once.
	fonts := make(chan struct{})
	go func() {
		defer close(fonts)
		fyne.MeasureText(title, 1, fyne.TextStyle{})
		fyne.MeasureText(title, 1, fyne.TextStyle{Bold: true})
	}()
	win := a.NewWindow(title)
	native.BeforeShowing()
	<-fonts
	return a, win
}

// skipShutdownHook keeps Fyne's shutdown from hanging. Its one hook saves Fyne's
// preferences, which are not used. The hook is sent to the main loop just as that
// stops, and if it comes a moment too late, Fyne waits for it for ever.
func skipShutdownHook(a fyne.App) {
	if hooked, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooked.SetOnStoppedHookExecuted(nil)
	}
}

// startupLog drops what Fyne logs before it runs, but for the failures of OpenGL.
// After those Fyne would go on with no window, or end the process itself.
type startupLog struct{}

func (startupLog) Write(line []byte) (int, error) {
	for _, failure := range []string{"window creation error", "failed to initialise OpenGL"} {
		if bytes.Contains(line, []byte(failure)) {
			panic(errNoOpenGL)
		}
	}
	return len(line), nil
}

func (o Options) variant() string { return cmp.Or(o.Theme, o.Preferences.Theme) }
