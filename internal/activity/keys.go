package activity

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/ui/keys"
)

// Keys returns the keys that mean the same in any activity that flies rings.
func Keys(c Controls) []keys.Command {
	addThreads := func(n int) { c.SetThreads(c.Plan().Conditions.Threads + n) }
	nextRule := func() { c.SetRule(c.Plan().Conditions.Rule.Next()) }
	return []keys.Command{
		keys.Row("The main button", keys.Char(" ", c.Main)),
		keys.Row("Start or pause", keys.Char(".", c.Toggle)),
		keys.Row("Reset", keys.Char("r", c.Reset)),
		keys.Row("A step forward, back", keys.Named(fyne.KeyPageDown, c.Forward), keys.Named(fyne.KeyPageUp, c.Back)),
		keys.Row("A frame back, forward",
			keys.Named(fyne.KeyLeft, keys.By(c.StepFrame, -1)), keys.Named(fyne.KeyRight, keys.By(c.StepFrame, 1))),
		keys.Row("Undo, redo", keys.Char("u", c.Back), keys.Char("y", c.Forward)),
		keys.Row("Undo, redo", keys.Shortcut(&fyne.ShortcutUndo{}, c.Back), keys.Shortcut(&fyne.ShortcutRedo{}, c.Forward)),
		keys.Row("Redo", keys.CtrlShift(fyne.KeyZ, c.Forward)),
		keys.Row("Take a ring, then put it down", keys.Towers(c.Choose)...),
		keys.Row("The same, by the tower's number", keys.Digits(c.TypeDigit)...),
		keys.Row("Put the ring back", keys.Named(fyne.KeyEscape, c.Escape)),
		keys.Row("Hint, then the move", keys.Char("i", c.Hint)),
		keys.Row("Solve it for me", keys.Char("w", c.Finish)),
		keys.Row("Point at the next flight", keys.Char("k", c.PointAtNext)),
		keys.Row("Freeze a ring, release it", keys.Char("x", c.Freeze)),
		keys.Row("Fewer threads, more", keys.Char("[", keys.By(addThreads, -1)), keys.Char("]", keys.By(addThreads, 1))),
		keys.Row("Next rule", keys.Char("l", nextRule)),
		keys.Row("Airspace overlay", keys.Char("o", c.ToggleAirspace)).InMenu(keys.Showing, "Show the airspace"),
		keys.Row("Timeline", keys.Char("v", c.ToggleTimeline)).InMenu(keys.Showing, "Show the timeline"),
	}
}

// Remote returns the keys for stepping that some presenters' remotes send in place of Page Down and Page Up.
func Remote(on, back func()) keys.Command {
	return keys.Row("A step forward, back", keys.Named(fyne.KeyDown, on), keys.Named(fyne.KeyUp, back))
}
