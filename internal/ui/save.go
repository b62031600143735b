package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
)

func (f *files) askSave() {
	field := f.newPathField("hanoi-game.txt")
	f.prompt.Ask(prompt.Form{
		Title: "Save the moves so far",
		Verb:  "Save",
		Items: []*widget.FormItem{field.item},
		Check: func() (func(), error) {
			path, err := field.path()
			save := func() { f.save(path) }
			return func() { f.replacing(path, save) }, err
		},
	})
}

func (f *files) save(path string) {
	progress := f.tabs.current.flyer.Progress()
	f.notices.tell(narrate.Saving())
	f.start(&write{
		work:    func(context.Context) error { return document.SaveGame(path, progress) },
		success: narrate.Saved(path),
	})
}

func (f *files) saveText(path, text string, then func()) {
	w := &write{work: func(context.Context) error { return disk.ReplaceText(path, text) }, success: narrate.Saved(path)}
	w.over = func() {
		if w.err == nil {
			then()
		}
	}
	f.start(w)
}

// askSaveFolder asks for a new folder, so that nothing of the user's is written over.
func (f *files) askSaveFolder(name string, files map[string]string) {
	field := f.newPathField(name)
	field.item.Text = "New folder"
	f.prompt.Ask(prompt.Form{
		Title: "Save as a Go program",
		Verb:  "Save",
		Items: []*widget.FormItem{field.item},
		Check: func() (func(), error) {
			path, err := field.path()
			if disk.Exists(field.typed()) {
				err = errors.New("something has that name already")
			}
			work := func(context.Context) error { return disk.WriteFolder(path, files) }
			return func() { f.start(&write{work: work, success: narrate.SavedFolder(path)}) }, err
		},
	})
}

// replacing does something that writes a file, if there is none or the user agrees.
func (f *files) replacing(path string, write func()) {
	if _, err := os.Stat(path); err != nil {
		write()
		return
	}
	f.Confirm(narrate.ReplaceFile(filepath.Base(path)), write)
}

// A write is a file that is being written in the background.
type write struct {
	work    func(context.Context) error
	success narrate.Caption
	over    func() // if set, it is called just before the user is told the result

	cancel context.CancelFunc
	done   chan struct{}
	err    error // is set before done is closed
}

// start begins a write, once the one before is done: they may be to the same file.
func (f *files) start(w *write) {
	ctx, cancel := context.WithCancel(context.Background())
	w.cancel = cancel
	w.done = make(chan struct{})
	earlier := slices.Clone(f.writes)
	f.writes = append(f.writes, w)
	go func() {
		for _, e := range earlier {
			<-e.done
		}
		w.err = w.work(ctx)
		close(w.done)
		f.Soon(func() { f.report(w) })
	}()
}

func (f *files) report(w *write) {
	f.writes = slices.DeleteFunc(f.writes, func(other *write) bool { return other == w })
	if w.over != nil {
		w.over()
	}
	switch {
	case w.err == nil:
		f.notices.tell(w.success)
	case !errors.Is(w.err, context.Canceled):
		f.notices.untell(narrate.Saving())
		f.prompt.Complain("Nothing was written", w.err)
	}
}

// finish waits for the saves that are under way, and cancels the exports. It
// returns the errors that the user has not been shown.
func (f *files) finish() error {
	f.reading.Stop()
	f.newPack.Stop()
	f.keptPacks.Stop()
	var errs []error
	for _, w := range f.writes {
		w.cancel()
		<-w.done
		if !errors.Is(w.err, context.Canceled) {
			errs = append(errs, w.err)
		}
	}
	return errors.Join(errs...)
}

// A pathField asks where to write. Fyne's own save dialog is not used, because
// it empties an existing file as soon as that is chosen.
type pathField struct {
	item  *widget.FormItem
	entry *control.Entry
	home  string
}

func (f *files) newPathField(name string) *pathField {
	home, _ := os.UserHomeDir() // without one, the name stands alone
	entry := control.NewEntry(filepath.Join(home, name))
	moveTo := func(folder fyne.ListableURI, _ error) {
		if folder != nil {
			entry.SetText(filepath.Join(folder.Path(), filepath.Base(entry.Text)))
		}
	}
	chooseFolder := func() { f.prompt.ShowOver(dialog.NewFolderOpen(moveTo, f.win)) }
	browse := widget.NewButtonWithIcon("", theme.FolderOpenIcon(), chooseFolder)
	item := &widget.FormItem{Text: "File", Widget: container.NewBorder(nil, nil, nil, browse, entry)}
	return &pathField{item: item, entry: entry, home: home}
}

func (p *pathField) typed() string {
	typed := strings.TrimSpace(p.entry.Text)
	if rest, ok := strings.CutPrefix(typed, "~/"); ok {
		return filepath.Join(p.home, rest)
	}
	return typed
}

// path returns what was typed, or why no file can be there.
func (p *pathField) path() (string, error) {
	typed := p.typed()
	info, err := os.Stat(typed)
	if typed == "" || err == nil && info.IsDir() {
		return "", errors.New("give the file a name")
	}
	if _, err := os.Stat(filepath.Dir(typed)); err != nil {
		return "", fmt.Errorf("there is no folder %s", filepath.Dir(typed))
	}
	return typed, nil
}
