package ui

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"hanoi/internal/document"
	"hanoi/internal/model"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/ui/prompt"
	"hanoi/render"
)

// files opens, saves and exports. The slow part of each is done in the background.
type files struct {
	win    fyne.Window
	model  *model.Model
	prompt *prompt.Prompter
	post   poster
	do     func(func())
	scene  func() render.Scene

	stopRead context.CancelFunc // of the latest file to be opened
	writes   []*write           // that have not been reported, oldest first
}

func newFiles(w *window) *files {
	return &files{
		win:      w.win,
		model:    w.model,
		prompt:   w.prompt,
		post:     w.post,
		do:       w.do,
		scene:    func() render.Scene { return w.screen.Scene() },
		stopRead: func() {},
	}
}

func (f *files) askOpen() {
	chosen := func(file fyne.URIReadCloser, err error) {
		if err != nil {
			f.prompt.Complain("Cannot open the file", err)
		} else if file != nil {
			_ = file.Close() // only its name is needed
			f.do(func() { f.open(file.URI().Path()) })
		}
	}
	d := dialog.NewFileOpen(chosen, f.win)
	f.prompt.Show(d)
	d.Resize(f.win.Canvas().Size().SubtractWidthHeight(80, 60))
}

func (f *files) open(path string) {
	f.read("Cannot open the file", func(ctx context.Context) (document.Document, error) {
		return document.Open(ctx, path)
	})
}

func (f *files) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	f.read("Cannot fly what was pasted", func(context.Context) (document.Document, error) {
		d, err := document.Read(strings.NewReader(text), movelist.Options{})
		d.Name = "Pasted moves"
		return d, err
	})
}

// stopReading gives up a file that is still being read, so that it cannot take
// the place of something that the user chose later.
func (f *files) stopReading() { f.stopRead() }

// read reads in the background, and replaces nothing until it has succeeded.
func (f *files) read(failure string, read func(context.Context) (document.Document, error)) {
	f.stopReading()
	ctx, cancel := context.WithCancel(context.Background())
	f.stopRead = cancel
	f.model.Tell(narrate.Reading())
	go func() {
		d, err := read(ctx)
		f.post(func() {
			if ctx.Err() == nil {
				f.do(func() { f.arrive(d, failure, err) })
			}
		})
	}()
}

func (f *files) arrive(d document.Document, failure string, err error) {
	f.model.Tell(narrate.Caption{})
	if err != nil {
		f.prompt.Complain(failure, err)
		return
	}
	discarding(f.model, f.prompt, func() {
		f.model.Open(d)
		f.model.Display.Timeline = d.Kind != document.SavedGame
	})
}
