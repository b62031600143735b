package code

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/narrate"
	"hanoi/internal/store"
	"hanoi/internal/typing"
)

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
