package ui

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"hanoi/internal/disk"
	"hanoi/internal/handin"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/rehearsal"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
)

// A readPack is what has come of reading a pack's file.
type readPack struct {
	*pack.Pack
	path    string
	err     error
	keepErr error
}

func readPackAt(path string, read func(io.Reader) (*pack.Pack, error)) readPack {
	file, err := os.Open(path)
	if err != nil {
		return readPack{path: path, err: err}
	}
	defer file.Close() //nolint:errcheck // only read
	p, err := read(file)
	return readPack{Pack: p, path: path, err: err}
}

// readKeptPacks adds those of earlier launches to the path.
func (w *window) readKeptPacks() {
	paths := w.memory.folder.Packs()
	if len(paths) == 0 {
		return
	}
	work := func(context.Context, func(struct{})) (all []readPack) {
		for _, path := range paths {
			all = append(all, readPackAt(path, pack.Read)) // it was rehearsed before it was kept
		}
		return all
	}
	w.files.keptPacks.Start(w.Soon, work, func(all []readPack) {
		for _, r := range all {
			if r.err != nil {
				w.notices.announce(narrate.BadKeptPack(r.path, r.err))
			} else if !slices.ContainsFunc(w.packs, func(p *pack.Pack) bool { return p.ID == r.ID }) {
				w.packs = append(w.packs, r.Pack)
			}
		}
	})
}

// openPack rehearses a pack in the background, adds it to the path and keeps a copy.
func (w *window) openPack(path string) {
	w.notices.tell(narrate.Reading())
	work := func(ctx context.Context, _ func(struct{})) readPack {
		r := readPackAt(path, func(in io.Reader) (*pack.Pack, error) { return rehearsal.Read(ctx, in) })
		if r.err == nil {
			r.keepErr = w.memory.folder.KeepPack(r.ID, r.Text)
		}
		return r
	}
	w.files.newPack.Start(w.Soon, work, func(r readPack) {
		w.notices.untell(narrate.Reading())
		if r.err != nil {
			w.prompt.Complain("Cannot open the pack", errors.New(narrate.PackMistakes(filepath.Base(path), r.err, 6)))
			return
		}
		w.packs = slices.Insert(slices.DeleteFunc(w.packs, func(p *pack.Pack) bool { return p.ID == r.ID }), 0, r.Pack)
		w.KeepWork(lastItem, store.Piece{Text: r.Items[0].Name})
		w.LeavePath()
		w.ShowPath()
		if r.keepErr != nil {
			w.prompt.Complain("The pack is open, but cannot be kept for next time", r.keepErr)
		}
	})
}

// RemovePack implements learn.Host.
func (w *window) RemovePack(p *pack.Pack) {
	w.Confirm(narrate.RemovePack(p.Title), func() {
		if err := w.memory.folder.RemovePack(p.ID); err != nil && !errors.Is(err, os.ErrNotExist) {
			w.prompt.Complain("Cannot remove the pack", err)
			return
		}
		w.packs = slices.DeleteFunc(w.packs, func(other *pack.Pack) bool { return other == p })
		w.LeavePath()
		w.ShowPath()
	})
}

// HandIn implements learn.Host.
func (w *window) HandIn(p *pack.Pack) {
	name := control.NewEntry(w.Work(studentName).Text)
	field := w.files.newPathField(p.ID + handin.Extension)
	answers := len(handin.Of("", p, w.memory.work).Answers)
	field.item.HintText = narrate.HandInHolds(answers, len(handin.Tasks(p)))
	w.prompt.Ask(prompt.Form{
		Title: "Hand in",
		Verb:  "Save",
		Items: []*widget.FormItem{{Text: "Your name", Widget: name}, field.item},
		Check: func() (func(), error) {
			student := strings.TrimSpace(name.Text)
			if student == "" {
				return nil, errors.New("give your name")
			}
			path, err := field.path()
			text := handin.Of(student, p, w.memory.work).Text()
			save := func() {
				w.KeepWork(studentName, store.Piece{Text: student})
				work := func(context.Context) error { return disk.ReplaceText(path, text) }
				w.files.start(&write{work: work, success: narrate.Saved(path)})
			}
			return func() { w.files.replacing(path, save) }, err
		},
	})
}
