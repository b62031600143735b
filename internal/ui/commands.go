package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/solver"
)

// A command is a row in the list of keys: what some keys do. The keyboard, the
// list and the menu are all made from the table below.
type command struct {
	help    string
	keys    []key
	lasting bool   // it works during a lesson too
	menu    string // its entry in the menu, which does what its first key does
}

func (w *window) commands() []command {
	m := w.model
	p := w.puzzles
	by := func(change func(int), n int) func() {
		return func() { change(n) }
	}
	addThreads := func(n int) { m.SetThreads(m.Plan().Conditions.Threads + n) }
	nextTab := func() { m.SetActivity(m.Display.Activity.Next()) }
	nextRule := func() { m.SetRule(m.Plan().Conditions.Rule.Next()) }
	larger := w.zoom(by(w.settings.stepZoom, 1))
	smaller := w.zoom(by(w.settings.stepZoom, -1))
	about := func() { showAbout(w.prompt) }
	listKeys := func() { w.keyboard.showList() }
	row := func(help string, keys ...key) command { return command{help: help, keys: keys} }

	return []command{
		row("The main button", char(" ", p.main)),
		row("Start or pause", char(".", p.toggle)),
		row("Reset", char("r", p.reset)),
		row("Faster, slower", char("+=", by(p.stepSpeed, 1)), char("-_", by(p.stepSpeed, -1))),
		row("More rings, fewer", named(fyne.KeyUp, by(p.addRings, 1)), named(fyne.KeyDown, by(p.addRings, -1))),
		row("A step forward, back", named(fyne.KeyPageDown, m.Forward), named(fyne.KeyPageUp, m.Back)),
		row("Step over a call", named(fyne.KeyF10, m.StepOver)),
		row("A frame back, forward", named(fyne.KeyLeft, by(m.StepFrame, -1)), named(fyne.KeyRight, by(m.StepFrame, 1))),
		row("Fewer threads, more", char("[", by(addThreads, -1)), char("]", by(addThreads, 1))),
		row("Watch, Play, Recursion, Lab", char("t", nextTab)),
		row("Pick out the next flight", char("k", m.PointAtNext)),
		row("Chart of the threads", char("q", m.ToggleThreadChart)),
		row("Next page of the Lab", char(",", p.nextLabPage)),
		row("Next rule", char("l", nextRule)),
		row("Freeze a ring, release it", char("x", m.FreezeLeader)),
		row("Airspace overlay", char("o", m.Display.ToggleAirspace)).inMenu("Show the airspace"),
		row("Timeline", char("v", m.Display.ToggleTimeline)).inMenu("Show the timeline"),
		row("Go to a move", char("j", p.askMove)).inMenu("Go to move…"),

		row("Take a ring, then put it down", towerKeys('a', m.Choose)...),
		row("The same; in the Lab, run a move", digitKeys(p.typeDigit)...),
		row("Put the ring back, cancel", named(fyne.KeyEscape, m.Escape)),
		row("Undo, redo", char("u", m.Back), char("y", m.Forward)),
		row("Undo, redo", shortcut(&fyne.ShortcutUndo{}, m.Back), shortcut(&fyne.ShortcutRedo{}, m.Forward)),
		row("Redo", ctrlShift(fyne.KeyZ, m.Forward)),
		row("Hint, then the move", char("i", m.Hint)),
		row("Shortest way on the map", char("z", m.Display.ToggleShortestWay)),
		row("Solve it for me, show me", char("w", m.Finish)),
		row("Shuffle", char("s", p.shuffle)),
		row("Position and towers", char("p", p.askPosition)).inMenu("Position…"),

		row("Open a file", ctrl(fyne.KeyO, w.files.askOpen)).inMenu("Open…"),
		row("Paste moves", shortcut(&fyne.ShortcutPaste{}, w.files.paste)).inMenu("Paste moves"),
		row("Copy the Lab's steps", shortcut(&fyne.ShortcutCopy{}, p.copyCommand)),
		row("Save the moves", ctrl(fyne.KeyS, w.files.askSave)).inMenu("Save the moves…"),
		row("Export a GIF or PNG", ctrl(fyne.KeyE, w.files.askExport)).inMenu("Export a GIF or PNG…"),
		row("Larger text", ctrl(fyne.KeyEqual, larger).shownAs("+"), ctrlShift(fyne.KeyEqual, larger).unlisted(),
			ctrl(fyne.KeyPlus, larger).unlisted()).inMenu("Larger text").inLessonsToo(),
		row("Smaller text", ctrl(fyne.KeyMinus, smaller)).inMenu("Smaller text").inLessonsToo(),
		row("Usual text size", ctrl(fyne.Key0, w.zoom(w.settings.resetZoom))).inMenu("Usual text size").inLessonsToo(),
		row("Night or day", char("n", w.settings.toggleTheme)).inMenu("Dark or light theme").inLessonsToo(),
		row("Full screen", named(fyne.KeyF11, w.settings.toggleFullScreen).always()).inMenu("Full screen").inLessonsToo(),
		row("Menu", char("m", w.showMenu)),
		row("Lessons", named(fyne.KeyF2, w.showLessons)),
		row("About", named(fyne.KeyF1, about)),
		row("This list", char("?", listKeys).always()).inMenu("Keys"),
		row("Quit", ctrl(fyne.KeyQ, w.quit).always()).inLessonsToo(),
	}
}

func (c command) inLessonsToo() command {
	c.lasting = true
	return c
}

func (c command) inMenu(entry string) command {
	c.menu = entry
	return c
}

// towerKeys returns a key for each tower, counting up from a character.
func towerKeys(first rune, choose func(solver.Tower)) []key {
	var keys []key
	for t := range solver.Tower(solver.MaxTowers) {
		keys = append(keys, char(string(first+rune(t)), func() { choose(t) }))
	}
	return keys
}

func digitKeys(typed func(int)) []key {
	var keys []key
	for digit := range 10 {
		keys = append(keys, char(strconv.Itoa(digit), func() { typed(digit) }))
	}
	return keys
}
