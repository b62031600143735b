package ui

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"hanoi/internal/document"
	"hanoi/internal/exam"
	"hanoi/internal/job"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/python"
)

// files opens, saves and exports. The slow part of each is done in the background.
type files struct {
	*window
	reading   job.Job[struct{}, read] // the latest file to be opened
	newPack   job.Job[struct{}, readPack]
	keptPacks job.Job[struct{}, []readPack]
	writes    []*write // that have not been reported, oldest first
}

// A read is what has come of reading a file.
type read struct {
	document.Document
	err error
}

func newFiles(w *window) *files { return &files{window: w} }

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

// drop opens a file that is dropped on the window.
func (f *files) drop(dropped []fyne.URI) {
	if len(dropped) > 1 {
		f.notices.announce(narrate.OneFileAtATime(dropped[0].Name()))
	}
	if len(dropped) > 0 {
		f.open(dropped[0].Path())
	}
}

func (f *files) open(path string) {
	if pack.IsFile(path) {
		f.openPack(path)
		return
	}
	if python.IsSource(path) {
		d := document.Script(exam.Options{Path: path})
		f.Confirm(narrate.RunProgram(d.Name), func() { f.openIn(f.tabs.taking(d.Kind), d, func() {}) })
		return
	}
	f.read("Cannot open the file", func(ctx context.Context) (document.Document, error) {
		return document.Open(ctx, path)
	})
}

func (f *files) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		f.notices.tell(narrate.EmptyClipboard())
		return
	}
	f.read("Cannot fly what was pasted", func(context.Context) (document.Document, error) {
		d, err := document.Read(strings.NewReader(text), movelist.Options{})
		d.Name = "Pasted moves"
		return d, err
	})
}

// read reads in the background, and replaces nothing until it has succeeded.
func (f *files) read(failure string, readIt func(context.Context) (document.Document, error)) {
	f.notices.tell(narrate.Reading())
	work := func(ctx context.Context, _ func(struct{})) (r read) {
		r.Document, r.err = readIt(ctx)
		return r
	}
	f.reading.Start(f.Soon, work, func(r read) {
		f.notices.untell(narrate.Reading())
		if r.err != nil {
			f.prompt.Complain(failure, r.err)
			return
		}
		f.openIn(f.tabs.taking(r.Kind), r.Document, func() { f.tabs.share(r.Document) })
	})
}
