// Package prompt shows the window's dialogs, one at a time, and works their keys.
// It knows nothing of the puzzle.
package prompt

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/ui/control"
	"hanoi/internal/words"
)

// A Prompter shows dialogs over one window.
type Prompter struct {
	window      fyne.Window
	do          func(answer func())
	open        *shown            // nil if there is none
	over        dialog.Dialog     // one that the open dialog has opened in turn, or nil
	overOverlay fyne.CanvasObject // that shows that one
}

// shown is a dialog on the screen, and what keys do in it. Escape always closes it.
type shown struct {
	dialog   dialog.Dialog
	overlay  fyne.CanvasObject // that shows it
	accept   func()            // for Enter, or nil
	turnPage func(by int)      // for the arrows, or nil
	cancel   func()            // for Escape, or nil
}

// New returns a prompter. What the user agrees to is carried out through do.
func New(window fyne.Window, do func(answer func())) *Prompter {
	return &Prompter{window: window, do: do}
}

// Show shows a dialog in place of any other.
func (p *Prompter) Show(d dialog.Dialog) { p.show(&shown{dialog: d}) }

func (p *Prompter) show(s *shown) {
	p.Dismiss()
	p.open = s
	s.dialog.SetOnClosed(func() {
		if p.open == s {
			p.open = nil
		}
	})
	s.dialog.Show()
	s.overlay = p.window.Canvas().Overlays().Top()
}

// ShowOver shows a dialog over the open one, which gets no keys meanwhile.
func (p *Prompter) ShowOver(d dialog.Dialog) {
	p.over = d
	d.SetOnClosed(func() { p.over = nil })
	d.Show()
	p.overOverlay = p.window.Canvas().Overlays().Top()
}

// Dismiss closes the dialog that is open, if any.
func (p *Prompter) Dismiss() {
	if p.over != nil {
		p.over.Hide()
	}
	if p.open != nil {
		p.open.dialog.Hide()
	}
}

// KeyDown works the dialog that is on top, before Fyne gives a key to the control with the focus:
// Fyne's own controls would swallow it. It reports whether it has taken the key.
func (p *Prompter) KeyDown(name fyne.KeyName) bool {
	top := p.window.Canvas().Overlays().Top()
	if p.open == nil || top != p.open.overlay && top != p.overOverlay {
		return false // there is none, or a menu lies over it
	}
	e := &fyne.KeyEvent{Name: name}
	switch focused := p.window.Canvas().Focused().(type) {
	case *widget.Button:
		if control.IsEnter(e) {
			focused.Tapped(nil)
			return true
		}
	case *widget.Check:
	default:
		if name != fyne.KeyEscape {
			return false
		}
	}
	p.TypedKey(e)
	return true
}

// TypedKey works the dialog that is open, if any.
func (p *Prompter) TypedKey(e *fyne.KeyEvent) {
	s := p.open
	switch {
	case s == nil:
	case p.window.Canvas().Overlays().Top() != s.overlay:
		// The keys belong to whatever lies over it: a menu, or another dialog.
		if e.Name == fyne.KeyEscape && p.over != nil {
			p.over.Hide()
		}
	case e.Name == fyne.KeyEscape && s.cancel != nil:
		s.cancel()
	case e.Name == fyne.KeyEscape:
		p.Dismiss()
	case control.IsEnter(e) && s.accept != nil:
		s.accept()
	case s.turnPage == nil:
	case e.Name == fyne.KeyRight || e.Name == fyne.KeyPageDown:
		s.turnPage(1)
	case e.Name == fyne.KeyLeft || e.Name == fyne.KeyPageUp:
		s.turnPage(-1)
	}
}

// Inform shows something to read, and returns its dialog.
func (p *Prompter) Inform(title string, content fyne.CanvasObject) dialog.Dialog {
	d := dialog.NewCustom(title, "Close", content, p.window)
	p.show(&shown{dialog: d, accept: p.Dismiss})
	return d
}

// Wait shows that some work goes on, and returns how to take that away. Only the
// user cancels the work: another dialog that takes this one's place does not.
func (p *Prompter) Wait(title string, progress fyne.CanvasObject, cancel func()) (hide func()) {
	d := dialog.NewCustomWithoutButtons(title, progress, p.window)
	giveUp := func() {
		cancel()
		d.Hide()
	}
	d.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", giveUp)})
	p.show(&shown{dialog: d, cancel: giveUp})
	d.Resize(fyne.NewSize(420*control.Unit(), d.MinSize().Height))
	return d.Hide
}

// Browse shows pages to read, which the arrow keys turn.
func (p *Prompter) Browse(title string, pages *container.AppTabs) {
	u := control.Unit()
	d := p.Inform(title, pages)
	d.Resize(fyne.NewSize(720*u, min(600*u, p.window.Canvas().Size().Height-20)))
	p.open.turnPage = func(by int) {
		count := len(pages.Items)
		pages.SelectIndex((pages.SelectedIndex() + by + count) % count)
	}
}

// Complain shows an error. A label shows text as it is, whoever wrote it.
func (p *Prompter) Complain(title string, err error) {
	label := &widget.Label{Text: words.Excerpt(err.Error(), 400), Wrapping: fyne.TextWrapWord}
	u := control.Unit()
	p.Inform(title, label).Resize(fyne.NewSize(520*u, 220*u))
}

// Confirm does something if the user agrees. Yes is the verb on the button.
func (p *Prompter) Confirm(title, question, yes string, action func()) {
	answered := func(agreed bool) {
		if agreed {
			p.do(action)
		}
	}
	d := dialog.NewCustomConfirm(title, yes, "Cancel", widget.NewLabel(question), answered, p.window)
	p.show(&shown{dialog: d, accept: d.Confirm})
}

// A Form asks for values.
type Form struct {
	Title, Verb string
	Picture     fyne.CanvasObject // stands over the items, unless it is nil
	Items       []*widget.FormItem
	// Check returns what to do with the values, or why they will not do. Then the
	// form stays open with what was typed.
	Check func() (action func(), err error)
}

// Ask shows a form.
func (p *Prompter) Ask(f Form) {
	problem := &widget.Label{Importance: widget.DangerImportance, Wrapping: fyne.TextWrapWord}
	submit := func() {
		action, err := f.Check()
		if err != nil {
			problem.SetText(fmt.Sprintf("%s.", words.Sentence(words.Excerpt(err.Error(), 200))))
			return
		}
		p.Dismiss()
		p.do(action)
	}
	content := container.NewBorder(widget.NewForm(f.Items...), nil, nil, nil, problem)
	if f.Picture != nil {
		content = container.NewBorder(container.NewCenter(f.Picture), nil, nil, nil, content)
	}
	d := dialog.NewCustomWithoutButtons(f.Title, content, p.window)
	d.SetButtons([]fyne.CanvasObject{
		widget.NewButton("Cancel", p.Dismiss),
		&widget.Button{Text: f.Verb, Importance: widget.HighImportance, OnTapped: submit},
	})
	p.show(&shown{dialog: d, accept: submit})
	u := control.Unit()
	d.Resize(fyne.NewSize(580*u, d.MinSize().Height+24*u))
	p.window.Canvas().FocusNext()
}
