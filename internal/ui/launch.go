// Package ui is the window. It holds no state of the puzzle: every control
// tells a playback.Session to do something, and then shows what the session says.
package ui

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hanoi/assets"
	"hanoi/atc"
	"hanoi/internal/look"
	"hanoi/internal/scenario"
	"hanoi/internal/store"
)

// Options say how the window opens.
type Options struct {
	Scenario    scenario.Scenario
	Folder      store.Folder
	Preferences store.Preferences
	Resume      bool   // a game that was in progress takes the scenario's place
	Theme       string // wins over the preferences
	Tab         string // one of Tabs
	Airspace    bool

	Autostart, QuitAtEnd bool
	// Record opens the file for a recording. It is called once there is a
	// display, so that a launch that fails leaves an older file as it is.
	Record func() (io.WriteCloser, error)

	// Exit is given the run's last frame, once everything is saved. It should end
	// the process, because Fyne's own shutdown can hang.
	Exit func(last atc.Frame, err error)
}

// ErrNoDisplay is the error when no window can be opened.
var ErrNoDisplay = errors.New("no display with OpenGL to open a window on: check DISPLAY or WAYLAND_DISPLAY, or use hanoi run")

// FindDisplay reports a display that is plainly missing.
func FindDisplay() error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return ErrNoDisplay
	}
	return nil
}

// NewApp starts Fyne, with a theme. That alone needs no display.
func NewApp(variant string) fyne.App {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard) // it complains if it cannot make folders that are never used
	app.SetMetadata(fyne.AppMetadata{
		ID: "hanoi", Name: title, Version: assets.Version(), Icon: fyne.NewStaticResource("icon.png", assets.Icon()),
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := app.NewWithID("hanoi")
	a.Settings().SetTheme(look.Theme{Variant: variant})
	return a
}

// Run shows the window until it is closed. It returns only if Exit does, or if
// the display turns out not to work.
func Run(opt Options) (err error) {
	// Fyne answers a dead display with a log and a panic.
	started := false
	log.SetOutput(startupLog{})
	defer func() {
		if !started && recover() != nil {
			err = ErrNoDisplay
		}
	}()
	if os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("DISPLAY") != "" && runtime.GOOS == "linux" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // or it tries Wayland first, which complains
	}
	a := NewApp(opt.variant())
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

	w := newWindow(a, win, opt)
	w.quit = sync.OnceFunc(w.quit)
	a.Lifecycle().SetOnStarted(func() {
		started = true
		log.SetOutput(os.Stderr)
		w.begin()
	})

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		fyne.Do(w.quit)
		time.Sleep(time.Second) // Fyne has seen the signal too, and may have stopped its loop
		w.quit()
	}()
	win.ShowAndRun()
	w.quit()
	return nil
}

// startupLog drops what Fyne logs before it runs, but for the one failure that
// it would answer by ending the process itself: a display without OpenGL.
type startupLog struct{}

func (startupLog) Write(line []byte) (int, error) {
	if runtime.GOOS != "windows" && bytes.Contains(line, []byte("window creation error")) { // on Windows it shows a message box
		panic(ErrNoDisplay)
	}
	return len(line), nil
}

func (o Options) variant() string { return cmp.Or(o.Theme, o.Preferences.Theme) }
