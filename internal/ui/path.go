package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"hanoi/internal/activity"
	"hanoi/internal/activity/learn"
	"hanoi/internal/activity/lesson"
	"hanoi/internal/activity/roster"
	"hanoi/internal/disk"
	"hanoi/internal/handin"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/rehearsal"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
)

// A cover is what lies over the current tab's activity.
type cover int

const (
	uncovered cover = iota
	byPath
	byLesson
)

// The names under which the work keeps the item that was last opened, and the name that was last handed in under.
const (
	lastItem    = "path/last"
	studentName = "path/student"
)

// homes are the tabs in which the items of each kind are done.
var homes = map[pack.Kind]string{
	pack.AChallenge: "lab", pack.AFunction: "recursion", pack.ASolver: "recursion", pack.ARepair: "code",
}

func (w *window) coverWith(c cover, f front) {
	w.front.Report()
	if w.cover == uncovered {
		w.front.Suspend()
	} else {
		w.front.Close()
	}
	w.cover, w.front = c, f
}

// LeavePath goes back to the current tab's activity, from the path or a lesson.
func (w *window) LeavePath() {
	if w.cover != uncovered {
		w.coverWith(uncovered, front{w.tabs.current.shown, w.tabs.current.view})
		w.front.Resume()
	}
}

// ShowPath implements activity.Host.
func (w *window) ShowPath() {
	if w.cover != byPath {
		page := learn.New(w)
		w.coverWith(byPath, front{page, page.View(w.kit)})
	}
}

// Path implements learn.Host.
func (w *window) Path() pack.Path { return slices.Concat(w.packs, pack.Chapters()) }

// NextItem implements learn.Host.
func (w *window) NextItem() *pack.Item {
	return w.Path().Next(w.Work(lastItem).Text, w.Results().IsDone)
}

// GoOn implements activity.Host.
func (w *window) GoOn(from string) {
	w.front.Report()
	next := w.Path().Next(from, func(name string) bool { return name == from || w.Results().IsDone(name) })
	inSameChapter := func(p *pack.Pack) bool { return p.Find(from) != nil && slices.Contains(p.Items, next) }
	if next != nil && slices.ContainsFunc(w.Path(), inSameChapter) {
		w.OpenItem(next)
		return
	}
	if next != nil { // at the end of a chapter, one sees how far one has come
		w.KeepWork(lastItem, store.Piece{Text: next.Name})
	}
	w.ShowPath()
}

// OpenItem implements learn.Host.
func (w *window) OpenItem(item *pack.Item) {
	w.KeepWork(lastItem, store.Piece{Text: item.Name})
	if item.Kind == pack.ALesson {
		w.front.Report()
		runner := lesson.Start(item.Lesson, w.language(), roster.Open, w)
		w.coverWith(byLesson, front{runner, runner.View(w.kit)})
		return
	}
	home := w.tabs.named(homes[item.Kind])
	home.behind = false
	w.show(home)
	home.shown.(activity.Teacher).OpenItem(item)
}

// OpenLesson implements lesson.Host.
func (w *window) OpenLesson(after *pack.Lesson, id string) {
	own, _, _ := strings.Cut(after.Name, "/")
	for _, name := range []string{own + "/" + id, id} {
		if item := w.Path().Find(name); item != nil && item.Kind == pack.ALesson {
			w.OpenItem(item)
			return
		}
	}
}

// pathLabel is that of the button which opens the path.
func (w *window) pathLabel() string {
	all := w.Path().Items()
	done := len(slices.DeleteFunc(slices.Clone(all), func(i *pack.Item) bool { return !w.Results().IsDone(i.Name) }))
	if done == 0 {
		return "Learn"
	}
	return fmt.Sprintf("Learn: %d of %d", done, len(all))
}

// A readPack is what has come of reading a pack's file.
type readPack struct {
	*pack.Pack
	path    string
	err     error
	keepErr error
}

func readPackAt(ctx context.Context, path string) readPack {
	file, err := os.Open(path)
	if err != nil {
		return readPack{path: path, err: err}
	}
	defer file.Close() //nolint:errcheck // only read
	p, err := rehearsal.Read(ctx, file)
	return readPack{Pack: p, path: path, err: err}
}

// readKeptPacks adds those of earlier launches to the path.
func (w *window) readKeptPacks() {
	paths := w.memory.folder.Packs()
	if len(paths) == 0 {
		return
	}
	work := func(ctx context.Context, _ func(struct{})) (all []readPack) {
		for _, path := range paths {
			all = append(all, readPackAt(ctx, path))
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
		r := readPackAt(ctx, path)
		if r.err == nil {
			r.keepErr = w.opt.Folder.KeepPack(r.ID, r.Text)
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
