package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/internal/store"
)

func TestAChallengeIsSolvedCopiedAndRemembered(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(5, folder))
	u.press("++++++", ",,,,")
	u.tap("1. Make two rings collide")
	u.awaits("Fewest possible|2")
	u.sees("Challenge 1 of 8", "Steps|0|Fewest possible|2", "move 1|1|A to B|can run", "move 2|2|A to C|after move 1")
	u.tap("Run")
	u.press("2", "2") // one key too many takes nothing from the win
	u.rest()
	u.sees("Collision! Ring 2", "Challenge solved!", "Next challenge")
	u.press(&fyne.ShortcutCopy{})
	if got := fyne.CurrentApp().Clipboard().Content(); got != "hanoi run --rule none --rings 2 --schedule 1,2" {
		t.Errorf("copied %q", got)
	}
	u.quit()

	u = launch(t, options(5, folder))
	u.press(",,,,")
	ticked := []bool{u.button("1. Make two rings collide").Icon != nil, u.button("3. Make a check go stale").Icon != nil}
	if !slices.Equal(ticked, []bool{true, false}) {
		t.Errorf("the ticks are %v", ticked)
	}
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
	u.sees("Challenge 1 of 8", "Rings|2|")
	u.tap("More rings")
	u.press(fyne.KeyReturn)
	if strings.Contains(u.texts(), "Challenge 1") || u.rings() != 3 {
		t.Errorf("got %q", u.texts())
	}
}
