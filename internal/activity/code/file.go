package code

import (
	"context"
	"errors"

	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/gocode/folder"
	"hanoi/internal/gocode/load"
	"hanoi/internal/narrate"
	"hanoi/internal/store"
	"hanoi/internal/typing"
)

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
