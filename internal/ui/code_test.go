package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/internal/store"
)

// focusEditor goes round by Tab until it is in the editor, which is all that takes that key.
func (u *user) focusEditor() {
	for range 30 {
		u.do(u.win.Canvas().FocusNext)
		if _, isEditor := u.win.Canvas().Focused().(fyne.Tabbable); isEditor {
			return
		}
	}
	u.Fatal("the keyboard cannot reach the editor")
}

func TestCodeIsTypedKeptAndLeftByTheKeyboard(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(3, folder))
	u.goTo("code")
	u.focusEditor()
	u.press("// trés tôt", fyne.KeyReturn)
	u.sees("// trés tôt|2|package")
	u.press(fyne.KeyEscape, "t")
	if u.tabs.current.Name != "watch" {
		t.Errorf("after Escape, t leads to %s", u.tabs.current.Name)
	}
	u.quit()
	u = launch(t, options(3, folder))
	u.goTo("code")
	u.sees("// trés tôt")
}
