package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/export"
	"hanoi/internal/movelist"
	"hanoi/internal/scenario"
	"hanoi/internal/store"
	"hanoi/internal/words"
)

func (w *window) askOpen() {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.complain("Cannot open the file", err)
		} else if file != nil {
			_ = file.Close() // only its name is needed
			w.open(file.URI().Path())
		}
	}, w.win)
	w.present(d, nil)
	d.Resize(w.root.Size().SubtractWidthHeight(80, 60))
}

func (w *window) open(path string) {
	w.load("Cannot open the file", func() (scenario.Source, error) { return scenario.Open(path, movelist.Given{}) })
}

func (w *window) paste() {
	text := w.app.Clipboard().Content()
	w.load("Cannot fly what was pasted", func() (scenario.Source, error) {
		source, err := scenario.Read(strings.NewReader(text), movelist.Given{})
		source.Name = "Pasted moves"
		return source, err
	})
}

// load reads in the background, and replaces nothing until it has succeeded.
func (w *window) load(failure string, read func() (scenario.Source, error)) {
	w.do(func() { w.session.Tell("Reading…", "") })
	w.background(func() func() {
		source, err := read()
		return func() {
			if w.session.Tell("", ""); err != nil {
				w.complain(failure, err)
				return
			}
			w.discarding(func() {
				w.session.Open(source)
				w.showTimeline(!source.Game)
			})
		}
	})
}

// inBackground does slow work on another goroutine, and what that returns on Fyne's.
func (w *window) inBackground(work func() func()) {
	go func() { fyne.Do(w.doing(work())) }()
}

// pathField asks where to write. Fyne's own save dialog is not used, because it
// empties an existing file as soon as that is chosen.
func (w *window) pathField(name string) (*widget.FormItem, func() (string, error)) {
	home, _ := os.UserHomeDir()
	path := w.entry(filepath.Join(home, name))
	browse := widget.NewButtonWithIcon("", theme.FolderOpenIcon(), func() {
		dialog.ShowFolderOpen(func(folder fyne.ListableURI, _ error) {
			if folder != nil {
				path.SetText(filepath.Join(folder.Path(), filepath.Base(path.Text)))
			}
		}, w.win)
	})
	return &widget.FormItem{Text: "File", Widget: container.NewBorder(nil, nil, nil, browse, path)}, func() (string, error) {
		typed := strings.TrimSpace(path.Text)
		if rest, ok := strings.CutPrefix(typed, "~/"); ok {
			typed = filepath.Join(home, rest)
		}
		if info, err := os.Stat(typed); typed == "" || err == nil && info.IsDir() {
			return "", errors.New("give the file a name")
		}
		if _, err := os.Stat(filepath.Dir(typed)); err != nil {
			return "", fmt.Errorf("there is no folder %s", filepath.Dir(typed))
		}
		return typed, nil
	}
}

// replacing does something that writes a file, if there is none or the user agrees.
func (w *window) replacing(path string, write func()) {
	if _, err := os.Stat(path); err != nil {
		write()
		return
	}
	w.confirm("Replace the file?", words.Excerpt(filepath.Base(path), 50)+" already exists.", "Replace", write)
}

func (w *window) askSave() {
	field, chosen := w.pathField("hanoi-game.txt")
	w.form("Save the moves so far", "Save", []*widget.FormItem{field}, func() (func(), error) {
		path, err := chosen()
		return func() {
			w.replacing(path, func() { w.report("Saved", path, store.Replace(path, w.session.WriteGame)) })
		}, err
	})
}

func (w *window) report(done, path string, err error) {
	if err != nil {
		w.complain("Nothing was written", err)
	} else {
		w.session.Tell(done, words.Excerpt(path, 150))
	}
}

func (w *window) askExport() {
	s := w.session.Scenario()
	field, chosen := w.pathField("hanoi.gif")
	field.HintText = "A .gif is the run at this speed; a .png is the picture as it is now"
	skip, limit := w.entry(words.Number(s.Skip)), w.entry(words.Number(s.End()-s.Skip))
	items := []*widget.FormItem{field, {Text: "Skip moves", Widget: skip}, {Text: "Fly moves", Widget: limit}}
	w.form("Export", "Export", items, func() (_ func(), err error) {
		if s.Skip, err = words.ParseNumber(skip.Text); err != nil || s.Skip > s.Len() {
			return nil, fmt.Errorf("skip moves: give a whole number from 0 to %s", words.Number(s.Len()))
		}
		if s.Limit, err = words.ParseNumber(limit.Text); err != nil {
			return nil, fmt.Errorf("fly moves: %w", err)
		}
		path, err := chosen()
		if err != nil {
			return nil, err
		}
		job := export.Job{Path: path, Scenario: s, Airspace: w.board.scene.Airspace, Still: new(w.board.scene), Do: fyne.DoAndWait}
		if err = job.Prepare(); errors.Is(err, export.ErrTooLong) {
			err = fmt.Errorf("%w: fly fewer moves, or raise the speed", err)
		}
		return func() { w.replacing(job.Path, func() { w.export(job) }) }, err
	})
}

func (w *window) export(job export.Job) {
	ctx, cancel := context.WithCancel(context.Background())
	bar := widget.NewProgressBar()
	bar.TextFormatter = func() string { return "" }
	d := dialog.NewCustom("Exporting", "Cancel", bar, w.win)
	d.SetOnClosed(cancel)
	w.present(d, nil)
	d.Resize(fyne.NewSize(420*unit(), d.MinSize().Height))
	job.Progress = func(share float64) { fyne.DoAndWait(func() { bar.SetValue(share) }) }
	w.background(func() func() {
		err := job.Run(ctx)
		return func() {
			if d.Hide(); !errors.Is(err, context.Canceled) {
				w.report("Exported", job.Path, err)
			}
		}
	})
}
