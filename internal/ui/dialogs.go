package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"hanoi/assets"
	"hanoi/internal/words"
)

// present shows a dialog in place of any other. Escape closes it, and Enter calls accept.
func (w *window) present(d dialog.Dialog, accept func()) {
	w.dismiss()
	w.dialog, w.accept = d, accept
	d.SetOnClosed(func() {
		if w.dialog == d {
			w.dialog, w.accept, w.turnPage = nil, nil, nil
		}
	})
	d.Show()
}

func (w *window) dismiss() {
	if w.dialog != nil {
		w.dialog.Hide()
	}
}

func (w *window) inform(title string, content fyne.CanvasObject) {
	w.present(dialog.NewCustom(title, "Close", content, w.win), w.dismiss)
}

// complain shows an error. Labels show text as it is, whoever wrote it.
func (w *window) complain(title string, err error) {
	w.inform(title, &widget.Label{Text: words.Excerpt(err.Error(), 400), Wrapping: fyne.TextWrapWord})
	w.dialog.Resize(fyne.NewSize(520*unit(), 220*unit()))
}

func (w *window) confirm(title, question, yes string, action func()) {
	d := dialog.NewConfirm(title, question, func(ok bool) {
		if ok {
			w.do(action)
		}
	}, w.win)
	d.SetConfirmText(yes)
	d.SetDismissText("Cancel")
	w.present(d, d.Confirm)
}

// discarding does something that would lose a game in progress, if the player agrees.
func (w *window) discarding(action func()) {
	if !w.session.InProgress() {
		action()
		return
	}
	w.confirm("Discard the game?", "It has "+words.Count(w.session.Standing(), "move")+" and is not finished.", "Discard", action)
}

// An entry lets Enter and Escape through to its dialog.
type entry struct {
	widget.Entry
	w *window
}

func (w *window) entry(text string) *entry {
	e := &entry{w: w}
	e.Text, e.CursorColumn, e.Wrapping, e.Scroll = text, len([]rune(text)), fyne.TextWrapOff, fyne.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEnter:
		e.w.typedKey(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// form asks for values. Check returns what to do with them, or why they will
// not do; then the form stays open with what was typed.
func (w *window) form(title, verb string, items []*widget.FormItem, check func() (func(), error)) {
	problem := &widget.Label{Importance: widget.DangerImportance, Wrapping: fyne.TextWrapWord}
	submit := func() {
		action, err := check()
		if err != nil {
			problem.SetText(words.Sentence(words.Excerpt(err.Error(), 200)) + ".")
			return
		}
		w.dismiss()
		w.do(action)
	}
	d := dialog.NewCustomWithoutButtons(title, container.NewBorder(widget.NewForm(items...), nil, nil, nil, problem), w.win)
	d.SetButtons([]fyne.CanvasObject{
		widget.NewButton("Cancel", w.dismiss), &widget.Button{Text: verb, Importance: widget.HighImportance, OnTapped: submit},
	})
	w.present(d, submit)
	d.Resize(fyne.NewSize(580*unit(), d.MinSize().Height+24*unit()))
	w.win.Canvas().FocusNext()
}

func (w *window) showAbout() {
	tabs := container.NewAppTabs()
	for _, page := range assets.About() {
		text := widget.NewRichTextFromMarkdown(page.Markdown)
		text.Wrapping = fyne.TextWrapWord
		tabs.Append(container.NewTabItem(page.Title, container.NewVScroll(text)))
	}
	w.inform(title+" "+assets.Version(), tabs)
	w.dialog.Resize(fyne.NewSize(720*unit(), min(600*unit(), w.root.Size().Height-20)))
	w.turnPage = func(by int) { tabs.SelectIndex((tabs.SelectedIndex() + by + len(tabs.Items)) % len(tabs.Items)) }
}
