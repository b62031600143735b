package code

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/pack"
	"hanoi/internal/repair"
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
