package code

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/typing"
	"hanoi/internal/ui/keys"
	"hanoi/solver"
)

// Keys implements activity.Activity. While the editor has the keyboard, it passes on only those that type nothing.
func (c *Code) Keys() []keys.Command {
	return []keys.Command{
		keys.Row("Test", keys.Named(fyne.KeyF5, c.Main), keys.Ctrl(fyne.KeyReturn, c.Main)),
		keys.Row("Run once", keys.Named(fyne.KeyF6, c.RunOnce)),
		keys.Row("The main button", keys.Char(" ", c.Main)),
		keys.Row("Start or pause", keys.Char(".", c.Toggle)),
		keys.Row("Reset", keys.Char("r", c.Reset)),
		keys.Row("A step forward, back", keys.Named(fyne.KeyPageDown, c.Forward), keys.Named(fyne.KeyPageUp, c.Back)),
		keys.Row("A step back, forward", keys.Named(fyne.KeyLeft, c.Back), keys.Named(fyne.KeyRight, c.Forward)),
		activity.Remote(c.Forward, c.Back),
		keys.Row("To the end", keys.Named(fyne.KeyEnd, c.Land)),
		keys.Row("Let a goroutine run; main is 0", keys.Digits(c.Let)...),
		keys.Row("Hint", keys.Char("i", c.Hint)),
		keys.Row("Leave the editor", keys.Named(fyne.KeyEscape, c.Escape)),
		keys.Row("Undo, redo",
			keys.Shortcut(&fyne.ShortcutUndo{}, func() { c.Edit((*typing.Buffer).Undo) }),
			keys.Shortcut(&fyne.ShortcutRedo{}, func() { c.Edit((*typing.Buffer).Redo) })),
		keys.Row("Redo", keys.CtrlShift(fyne.KeyZ, func() { c.Edit((*typing.Buffer).Redo) })),
		keys.Row(
			"Make lines a comment, or code",
			keys.Ctrl(fyne.KeySlash, func() { c.Edit((*typing.Buffer).ToggleComment) }),
		),
		keys.Row("Tidy the code", keys.CtrlShift(fyne.KeyF, c.TidyAloud)).InMenu(keys.Puzzle, "Tidy the code"),
		keys.Row("Save", keys.Ctrl(fyne.KeyS, c.Save)),
		keys.Row("", keys.Key{Action: c.SaveFolder}.Unlisted()).InMenu(keys.Files, "Save as a Go program…"),
	}
}

// withShow does something to the run that is shown, if there is one.
func (c *Code) withShow(do func(*show)) {
	c.choosing = nil
	if c.show != nil {
		do(c.show)
	}
}

// Toggle plays or pauses.
func (c *Code) Toggle() {
	c.withShow(func(s *show) {
		if s.playing {
			s.playing = false
		} else {
			s.play()
		}
	})
}

// Forward goes to the next moment. With no run yet, it finds one and stands at its start.
func (c *Code) Forward() {
	if c.phase == editing {
		c.Test()
	}
	c.withShow((*show).forward)
}

// Back goes to the moment before.
func (c *Code) Back() { c.withShow(func(s *show) { s.goTo(s.at - 1) }) }

// Reset goes to the start of the run.
func (c *Code) Reset() { c.Seek(0) }

// Seek goes to a moment.
func (c *Code) Seek(moment uint64) { c.withShow(func(s *show) { s.goTo(int(moment)) }) }

// Land goes to the end of the run.
func (c *Code) Land() {
	c.withShow(func(s *show) {
		s.goTo(s.last())
		c.landedAt = s.at
	})
}

// StepFrame implements view.Transport.
func (c *Code) StepFrame(by int) { c.withShow(func(s *show) { s.goTo(s.at + by) }) }

// Escape puts down what is offered, and closes what is open.
func (c *Code) Escape() {
	c.placing, c.choosing = "", nil
	c.sheet.hint = 0
}

// canSchedule reports whether the user can choose who runs next.
func (c *Code) canSchedule() bool {
	s := c.show
	if s == nil || !s.run.IsLight() {
		return false
	}
	if s.playing { // a quick hand need not wait for its last step to be shown
		return s.at >= s.taken && s.run.Ending == nil
	}
	return s.at < s.last() || s.run.Ending == nil
}

// Let has a goroutine make its next step, from the moment that is shown. If it has several, the user is asked.
func (c *Code) Let(goroutine int) {
	if !c.canSchedule() {
		return
	}
	c.catchUp()
	run := c.show.run.From(c.show.at)
	choices := slices.DeleteFunc(run.Choices(), func(one gocode.Choice) bool {
		isNobodys := one.ByTimer && one.Partner == machine.Nobody // so it stands with main's
		return one.Who != goroutine && one.Partner != goroutine && (!isNobodys || goroutine != 0)
	})
	if len(choices) == 0 {
		return
	}
	c.phase = byHand
	c.show = newShow(run)
	c.show.goTo(c.show.last())
	c.choosing = choices
	if len(choices) == 1 {
		c.Take(choices[0])
	}
}

// Take makes one of the steps that the user has been asked to choose among.
func (c *Code) Take(choice gocode.Choice) {
	run, at := c.show.run, c.show.last()
	run.Take(choice)
	c.choosing = nil
	c.show = newShow(run)
	c.show.goTo(c.show.last())
	if c.show.last() > at {
		c.show.goTo(at)
		c.show.forward()
		c.show.taken = at + 1
		c.show.playing = c.show.at < c.show.last()
	}
}

// catchUp goes to the end of the user's last step, if that is still being shown.
func (c *Code) catchUp() {
	if s := c.show; s.playing && s.at >= s.taken {
		s.goTo(s.last())
	}
}

// A noPointer is the mouse in a sky whose rings only the program moves.
type noPointer struct{}

func (noPointer) Press(solver.Tower, solver.Ring) {}
func (noPointer) Release()                        {}
func (noPointer) Drop(solver.Tower, flight.Point) {}
func (noPointer) LetGo()                          {}
func (noPointer) PointAtRing(solver.Ring)         {}
func (noPointer) PointAtControlTower()            {}
func (noPointer) PointAway()                      {}
