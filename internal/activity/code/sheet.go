package code

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/gocode/folder"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/repair"
	"hanoi/internal/store"
	"hanoi/internal/typing"
)

// A sheet is one program that can be open: an exercise, a file, or the user's own.
type sheet struct {
	*typing.Buffer
	name     string           // under which its text is kept
	given    string           // the text that it began with, or that its file has
	exercise *repair.Exercise // or nil
	path     string           // of its file, or ""
	version  disk.Version     // of that
	frame    load.Source      // what it is given besides its text, unless it is an exercise

	hints, hint int // that were asked for; that is shown, counted from 1

	checked
}

// checked is what compiling a text has shown.
type checked struct {
	mistakes load.Errors
	sky      *sky.Sky // that it flies, or nil
}

// ownStart is the text of the user's own program, until they change it.
const ownStart = `package main

import "sync"

var forks [4]sync.Mutex

// Each philosopher needs two forks.
func dine(left, right int) {
	forks[left].Lock()
	forks[right].Lock()
	forks[right].Unlock()
	forks[left].Unlock()
}

func main() {
	var wg sync.WaitGroup
	for i := range forks {
		wg.Go(func() { dine(i, (i+1)%len(forks)) })
	}
	wg.Wait()
}
`

// draftName is that of the changes to a file that are not saved yet. They belong to its text, wherever that is.
func draftName(text string) string { return fmt.Sprintf("go/%.8x", sha256.Sum256([]byte(text))) }

func (s *sheet) source(list int) load.Source {
	if s.exercise == nil {
		source := s.frame
		source.Text = s.Text()
		return source
	}
	source, _ := s.exercise.Source(s.Text(), list) // it has been checked
	return source
}

func (c *Code) isDone(e *repair.Exercise) bool { return c.host.Results().IsDone(e.Name) }

func (c *Code) firstUndone() *repair.Exercise {
	all := pack.Repairs()
	return all[max(slices.IndexFunc(all, func(e *repair.Exercise) bool { return !c.isDone(e) }), 0)]
}

// OpenItem implements activity.Teacher.
func (c *Code) OpenItem(item *pack.Item) { c.OpenExercise(item.Repair) }

// GoOn goes to what comes after the exercise.
func (c *Code) GoOn() {
	if e := c.sheet.exercise; e != nil {
		c.host.GoOn(e.Name)
	}
}

// OpenExercise opens an exercise, with the work that was done on it.
func (c *Code) OpenExercise(e *repair.Exercise) {
	c.turnTo(&sheet{name: e.Name, given: e.Starter, exercise: e})
}

// OpenOwn opens the user's own program.
func (c *Code) OpenOwn() { c.turnTo(&sheet{name: "go/own", given: ownStart}) }

// Open implements activity.Tabbed. A puzzle changes nothing here.
func (c *Code) Open(d document.Document) {
	if d.Kind != document.GoProgram {
		return
	}
	c.sheets = slices.DeleteFunc(c.sheets, func(s *sheet) bool { return s.exercise == nil && s.name != "go/own" })
	text := d.Go.Text
	c.turnTo(&sheet{name: draftName(text), given: text, path: d.Path, version: disk.VersionOf(d.Path), frame: d.Go.Source})
	switch {
	case d.Go.Schedule != nil && c.sheet.Text() == text:
		c.replay(d.Go.Schedule)
	case d.Go.Ordinary:
		c.RunOnce()
	case d.Path != "":
		c.Test()
	}
}

// Document implements activity.Tabbed.
func (c *Code) Document() document.Document {
	program := document.Go{Source: c.sheet.source(c.result.List), Ordinary: c.phase == ran}
	if c.show != nil && c.phase != tested {
		program.Schedule = c.show.run.Schedule
	}
	return document.OfGo("", program)
}

// turnTo opens a sheet, or the one like it that has been open before.
func (c *Code) turnTo(s *sheet) {
	c.forget()
	if at := slices.IndexFunc(c.sheets, func(other *sheet) bool { return other.name == s.name }); at >= 0 {
		s = c.sheets[at]
	} else {
		piece := c.host.Work(s.name)
		s.Buffer, s.hints = typing.New(cmp.Or(piece.Text, s.given)), piece.Hints
		c.sheets = append(c.sheets, s)
	}
	c.sheet = s
	c.checking.Stop()
	s.checked = check(s.source(0), s.sky)
	c.watch()
}

// Edit changes the text, or only moves its cursor.
func (c *Code) Edit(change func(*typing.Buffer)) {
	s := c.sheet
	before := s.Text()
	change(s.Buffer)
	if len(s.Text()) > load.MostBytes {
		s.Undo()
		c.notice = narrate.TooMuchText()
	}
	if s.Text() == before {
		return
	}
	c.forget()
	c.keepWork()
	s.mistakes = nil
	c.checkSoon()
}

func (c *Code) keepWork() {
	piece := store.Piece{Hints: c.sheet.hints}
	if c.sheet.Text() != c.sheet.given {
		piece.Text = c.sheet.Text()
	}
	c.host.KeepWork(c.sheet.name, piece)
}

// Tidy lays the text out, and sees to its imports. A text that has not been changed here stays as it is.
func (c *Code) Tidy() {
	if s := c.sheet; s.Text() != s.given {
		c.Edit(func(b *typing.Buffer) { b.Replace(load.Tidy(b.Text())) })
	}
}

// TidyAloud is Tidy when the user asks for it.
func (c *Code) TidyAloud() {
	c.Edit(func(b *typing.Buffer) { b.Replace(load.Tidy(b.Text())) })
	if mistakes := c.sheet.mistakes; len(mistakes) > 0 {
		c.notice = narrate.MendFirst(mistakes[0].Line)
	}
}

// check compiles a text. While it has mistakes, the sky stays as it was.
func check(source load.Source, before *sky.Sky) checked {
	program, err := load.Load(source)
	if err != nil { // an import that is missing would hide the other mistakes
		source.Text = load.WithImports(source.Text)
		program, err = load.Load(source)
	}
	if err == nil {
		return checked{sky: program.Sky}
	}
	mistakes, _ := errors.AsType[load.Errors](err)
	return checked{mistakes: slices.DeleteFunc(mistakes, load.Error.IsUntidy), sky: cmp.Or(source.Sky, before)}
}

// checkSoon looks for mistakes once the user has paused.
func (c *Code) checkSoon() {
	const pause = 600 * time.Millisecond
	s := c.sheet
	source, before := s.source(0), s.sky
	if c.immediate {
		s.checked = check(source, before)
		return
	}
	work := func(ctx context.Context, _ func(struct{})) checked {
		select {
		case <-ctx.Done():
			return checked{}
		case <-time.After(pause):
			return check(source, before)
		}
	}
	c.checking.Start(c.host.Soon, work, func(found checked) { s.checked = found })
}

// reread is a file that has been saved by another program.
type reread struct {
	version disk.Version
	document.Document
	err error
}

// watch has the open sheet follow its file, if it has one.
func (c *Code) watch() {
	s := c.sheet
	c.watching.Stop()
	if s.path == "" || c.immediate {
		return
	}
	path, known := s.path, s.version
	work := func(ctx context.Context, _ func(struct{})) (r reread) {
		disk.AwaitSave(ctx, path, known)
		r.version = disk.VersionOf(path)
		r.Document, r.err = document.Open(ctx, path)
		return r
	}
	c.watching.Start(c.host.Soon, work, func(r reread) {
		s.version = r.version
		c.watch()
		switch {
		case r.err != nil:
			c.notice = narrate.CannotReload(r.err)
		case r.Go.Text == s.given:
		case s.Text() != s.given:
			c.rebase(r.Go.Text)
			c.notice = narrate.ChangedInBothPlaces()
		default:
			c.rebase(r.Go.Text)
			c.Edit(func(b *typing.Buffer) { b.Replace(r.Go.Text) })
			c.Test()
		}
	})
}

// rebase takes a text as what the open file now has.
func (c *Code) rebase(text string) {
	s := c.sheet
	c.host.KeepWork(s.name, store.Piece{})
	s.given, s.name = text, draftName(text)
	c.keepWork()
}

// Save writes the text to its file. If it has none, it is saved as a folder.
func (c *Code) Save() {
	s := c.sheet
	if s.path == "" {
		c.SaveFolder()
		return
	}
	text := s.Text()
	c.host.SaveText(s.path, text, func() {
		if c.sheet == s {
			c.rebase(text)
		}
	})
}

// SaveFolder saves the program for the real Go.
func (c *Code) SaveFolder() {
	c.Tidy()
	files, err := folder.Files(c.sheet.source(0))
	if mistakes, found := errors.AsType[load.Errors](err); found {
		c.sheet.mistakes = mistakes
		c.notice = narrate.MendFirst(mistakes[0].Line)
		return
	}
	name := "program"
	if e := c.sheet.exercise; e != nil {
		name = e.ID
	}
	c.host.SaveFolder("hanoi-"+name, files)
}

// StartAgain brings back the text that was given. It can be undone.
func (c *Code) StartAgain() { c.Edit(func(b *typing.Buffer) { b.Replace(c.sheet.given) }) }

// Hint shows the exercise's next hint, and after the last its solution.
func (c *Code) Hint() {
	s := c.sheet
	switch e := s.exercise; {
	case e == nil:
	case s.hint < len(e.Hints):
		s.hint++
		s.hints = max(s.hints, s.hint)
		c.keepWork()
	case e.Solution == "":
		s.hint = 0
	default:
		c.host.Confirm(narrate.ShowSolution(), func() {
			s.hint, s.hints = 0, len(e.Hints)+1
			c.Edit(func(b *typing.Buffer) { b.Replace(e.Solution) })
			c.keepWork()
		})
	}
}

// Offer takes up some lines, which a click then places. To offer the same again puts them down.
func (c *Code) Offer(lines string) {
	if c.placing == lines {
		lines = ""
	}
	c.placing = lines
}

// PlaceUnder puts the lines that are offered under one of the text's.
func (c *Code) PlaceUnder(line int) {
	lines := c.placing
	c.Edit(func(b *typing.Buffer) { b.InsertLines(line, lines) })
}
