// Package ui is the window's shell. It connects the model to the views, and owns
// what belongs to no view: keys, dialogs, files, preferences, starting and ending.
//
//	ui/view     what is on the screen; a new view goes there
//	ui/control  buttons, sliders and the theme
//	ui/prompt   how dialogs are shown
//
// A new key or menu entry is a row in the table in commands.go.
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

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hanoi/assets"
	"hanoi/atc"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/playback"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
)

const title = "Hanoi ATC"

// Options say how the window opens.
type Options struct {
	Document   document.Document
	Part       course.Part
	Conditions course.Conditions

	Folder       store.Folder
	Preferences  store.Preferences
	Resume       bool   // a game that was in progress takes the document's place
	Theme        string // wins over the preferences
	Tab          string // one of view.TabNames, or empty
	Airspace     bool
	ThreadsGiven bool             // so that Recursion does not go down to one
	Lesson       int              // counted from 1; 0 for none
	Challenge    int              // counted from 1; 0 for none
	Script       *playback.Script // steps to be flown, or nil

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
	Wrong     *judge.Report
	RecordErr error // why the recording is not whole
	SaveErr   error // why the game, the preferences or a file could not be saved
}

// ErrNoDisplay is the error when no window can be opened.
var ErrNoDisplay = errors.New("no display with OpenGL to open a window on: " +
	"check DISPLAY or WAYLAND_DISPLAY, or use hanoi run")

// FindDisplay reports a display that is plainly missing.
func FindDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return ErrNoDisplay
	}
	return nil
}

// StartWithoutWindow starts Fyne for drawing pictures, which needs no display.
func StartWithoutWindow(variant string) { readyToDraw(newApp(variant)) }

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

// Run shows the window until it is closed or ctx is cancelled. It returns only if
// Exit does, or if the display turns out not to work.
func Run(ctx context.Context, opt Options) (err error) {
	// Fyne answers a dead display with a log and a panic.
	started := false
	log.SetOutput(startupLog{})
	defer func() {
		if !started && recover() != nil {
			err = ErrNoDisplay
		}
	}()
	a, win := connect(opt)
	w := newWindow(a, win, opt, onMainGoroutine)
	a.Lifecycle().SetOnStarted(func() {
		started = true
		log.SetOutput(os.Stderr)
		w.begin()
	})
	context.AfterFunc(ctx, func() { w.post(w.quit) })

	// Fyne catches Ctrl-C too, and may stop its loop before that post is seen.
	skipShutdownHook(a)
	win.ShowAndRun()
	w.quit()
	return nil
}

// connect makes a window that is not yet shown.
func connect(opt Options) (fyne.App, fyne.Window) {
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // or it tries Wayland first, which complains
	}
	a := newApp(opt.variant())
	// Reading the fonts and connecting to the display are both slow, so they are done at once.
	fonts := make(chan struct{})
	go func() {
		defer close(fonts)
		fyne.MeasureText(title, 1, fyne.TextStyle{})
		fyne.MeasureText(title, 1, fyne.TextStyle{Bold: true})
	}()
	win := a.NewWindow(title)
	dropUnusedBuffers()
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

// startupLog drops what Fyne logs before it runs, but for the one failure that
// it would answer by ending the process itself: a display without OpenGL.
type startupLog struct{}

func (startupLog) Write(line []byte) (int, error) {
	failed := bytes.Contains(line, []byte("window creation error"))
	if failed && runtime.GOOS != "windows" { // there it shows a message box
		panic(ErrNoDisplay)
	}
	return len(line), nil
}

func (o Options) variant() string { return cmp.Or(o.Theme, o.Preferences.Theme) }
