package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/internal/pack"
	"hanoi/internal/store"
)

func TestAChallengeIsSolvedCopiedAndRemembered(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(5, folder))
	u.press("++++++")
	u.do(func() { u.OpenItem(pack.Ours().Find("collide")) })
	u.awaits("Fewest possible|2")
	u.sees("Challenge: Make two rings collide", "Steps|0|Fewest possible|2", "move 1|1|A to B|can run",
		"move 2|2|A to C|after move 1")
	u.tap("Run")
	u.press("2", "2") // one key too many takes nothing from the win
	u.rest()
	u.sees("Collision! Ring 2", "Challenge solved!", "Go on")
	u.press(&fyne.ShortcutCopy{})
	if got := fyne.CurrentApp().Clipboard().Content(); got != "hanoi run --rule none --rings 2 --schedule 1,2" {
		t.Errorf("copied %q", got)
	}
	u.quit()

	u = launch(t, options(5, folder))
	u.sees("Learn: 1 of")
}

func TestTheBuilderMakesARuleFromTwoMenus(t *testing.T) {
	u := open(t, 4)
	u.press(",")
	u.tap("…")
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	u.tap("the rest of their route")
	u.press(fyne.KeyUp, fyne.KeyReturn)
	u.sees("Give way to later moves, and keep out of the whole sky.")
	if got := u.flyer().Plan().Conditions.Rule; got != "later/sky" {
		t.Errorf("the rule is %s", got)
	}
}

func TestAChallengeIsNotLeftUnasked(t *testing.T) {
	u := open(t, 3)
	u.openChallenge(1)
	u.tap("More rings")
	u.sees("Leave the challenge?")
	u.press(fyne.KeyEscape)
	u.sees("Challenge: ", "Rings|2|")
	u.tap("More rings")
	u.press(fyne.KeyReturn)
	if strings.Contains(u.texts(), "Challenge: ") || u.rings() != 3 {
		t.Errorf("got %q", u.texts())
	}
}
