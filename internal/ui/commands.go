package ui

import (
	"runtime"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/keys"
	"hanoi/internal/ui/view"
)

// commands returns what the keys do now: the activity's own come first.
func (w *window) commands() []keys.Command {
	if w.cover != uncovered {
		return keys.Merge(w.front.Keys(), w.lastingCommands())
	}
	return keys.Merge(w.front.Keys(), w.puzzleCommands(), w.tabCommands(), w.lastingCommands())
}

// tabCommands work in any activity that has a tab.
func (w *window) tabCommands() []keys.Command {
	p := w.puzzles
	showLab := func() { w.show(w.tabs.named("lab")) }
	return []keys.Command{
		keys.Row("Faster, slower", keys.Char("+=", keys.By(p.stepSpeed, 1)), keys.Char("-_", keys.By(p.stepSpeed, -1))),
		keys.Row("Next activity", keys.Char("t", w.showNextTab)),
		keys.Row("Chart of the threads", keys.Char("q", w.showChart)),
		keys.Row("The Lab", keys.Char(",", showLab)),
		keys.Row("Export a GIF or PNG", keys.Ctrl(fyne.KeyE, w.files.askExport)).InMenu(keys.Files, "Export a GIF or PNG…"),
	}
}

// puzzleCommands work in an activity that has a puzzle.
func (w *window) puzzleCommands() []keys.Command {
	if w.tabs.current.flyer == nil {
		return nil
	}
	p := w.puzzles
	more, fewer := keys.By(p.addRings, 1), keys.By(p.addRings, -1)
	return []keys.Command{
		keys.Row("More rings, fewer", keys.Named(fyne.KeyUp, more), keys.Named(fyne.KeyDown, fewer)),
		keys.Row("More rings", keys.Ctrl(fyne.KeyUp, more)),
		keys.Row("Fewer rings", keys.Ctrl(fyne.KeyDown, fewer)),
		keys.Row("Shuffle", keys.Char("s", p.Shuffle)),
		keys.Row("Position and towers", keys.Char("p", p.AskPosition)).InMenu(keys.Puzzle, "Position…"),
		keys.Row("Allowed moves", keys.Named(fyne.KeyF3, p.AskVariant)).InMenu(keys.Puzzle, "Allowed moves…"),
		keys.Row("Go to a move", keys.Char("j", p.AskMove)).InMenu(keys.Puzzle, "Go to move…"),
		keys.Row("", keys.Key{Action: p.share}.Unlisted()).InMenu(keys.Puzzle, "Use this puzzle in every activity"),
		keys.Row("Save the moves", keys.Ctrl(fyne.KeyS, w.files.askSave)).InMenu(keys.Files, "Save the moves…"),
	}
}

// lastingCommands work in a lesson too.
func (w *window) lastingCommands() []keys.Command {
	larger := w.zoom(keys.By(w.settings.stepZoom, 1))
	smaller := w.zoom(keys.By(w.settings.stepZoom, -1))
	handIn := func() { w.HandIn(pack.Ours()) }
	motion := "Turn off trails and sparks"
	if w.settings.still() {
		motion = "Turn on trails and sparks"
	}
	return []keys.Command{
		keys.Row("Menu", keys.Char("m", w.showMenu)),
		keys.Row("Learn", keys.Named(fyne.KeyF2, w.ShowPath)),
		keys.Row("Open a file", keys.Ctrl(fyne.KeyO, w.files.askOpen)).InMenu(keys.Files, "Open…"),
		keys.Row("Paste moves", keys.Shortcut(&fyne.ShortcutPaste{}, w.files.paste)).InMenu(keys.Files, "Paste moves"),
		keys.Row("", keys.Key{Action: handIn}.Unlisted()).InMenu(keys.Files, "Hand in the built-in exercises…"),
		keys.Row("Larger text",
			keys.Ctrl(fyne.KeyEqual, larger).ShownAs("+"),
			keys.CtrlShift(fyne.KeyEqual, larger).Unlisted(),
			keys.Ctrl(fyne.KeyPlus, larger).Unlisted()).InMenu(keys.Looks, "Larger text"),
		keys.Row("Smaller text", keys.Ctrl(fyne.KeyMinus, smaller)).InMenu(keys.Looks, "Smaller text"),
		keys.Row("Usual text size", keys.Ctrl(fyne.Key0, w.zoom(w.settings.resetZoom))),
		keys.Row("Night or day", keys.Char("n", w.settings.toggleTheme)).InMenu(keys.Looks, "Dark or light theme"),
		keys.Row("", keys.Key{Action: w.toggleStill}.Unlisted()).InMenu(keys.Looks, motion),
		keys.Row("Full screen", fullScreenKeys(runtime.GOOS, w.settings.toggleFullScreen)...).
			InMenu(keys.Looks, "Full screen"),
		keys.Row("This list", keys.Char("?", w.keyboard.showList).Always()).InMenu(keys.Help, "Keys"),
		keys.Row("About", keys.Named(fyne.KeyF1, func() { showAbout(w.prompt) })).InMenu(keys.Help, "About"),
		keys.Row("Quit", keys.Ctrl(fyne.KeyQ, w.quit).Always()),
	}
}

// fullScreenKeys returns the keys for a system. A Mac keeps F11 for its desktop.
func fullScreenKeys(system string, toggle func()) []keys.Key {
	f11 := keys.Named(fyne.KeyF11, toggle).Always()
	if system != "darwin" {
		return []keys.Key{f11}
	}
	return []keys.Key{keys.With(fyne.KeyModifierControl|fyne.KeyModifierSuper, fyne.KeyF, toggle).Always(), f11.Unlisted()}
}

// zoom changes the size of the text, and says so for a moment.
func (w *window) zoom(change func()) func() {
	return func() {
		change()
		notice := narrate.Zoom(w.settings.percent(), w.settings.zoomIsLimited())
		w.notices.tell(notice)
		time.AfterFunc(3*time.Second, func() { w.Soon(func() { w.notices.untell(notice) }) })
	}
}

func (w *window) toggleStill() {
	w.memory.change(func(p *store.Preferences) { p.Still = !p.Still })
	w.notices.tell(narrate.Motion(w.settings.still()))
}

// menuWidth is that of the menu's button, in units.
const menuWidth = 38

// menuPosition returns where the menus open, under their buttons.
func (w *window) menuPosition() fyne.Position {
	u := control.Unit()
	return fyne.NewPos(w.win.Canvas().Size().Width-(view.Margin+menuWidth)*u, tabsHeight*u)
}

func (w *window) showMenu() { w.keyboard.showMenu(w.menuPosition()) }
