package ui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hanoi/atc"
	"hanoi/internal/activity/lab"
	"hanoi/internal/activity/rig"
	"hanoi/internal/pack"
	"hanoi/internal/rule"
	"hanoi/internal/ui/control"
	"hanoi/solver"
)

// These tests are of the one thing that the shell promises: no activity changes another.

const savedGame = `# Hanoi ATC game
# version: 1
# towers: 3
# start: AAAA
# goal: CCCC
Move ring 1 from A to B
Move ring 2 from A to C
`

// inBubble runs a test on a clock of its own, at the highest speed.
func inBubble(t *testing.T, rings int, test func(*user)) {
	synctest.Test(t, func(t *testing.T) {
		u := open(t, rings)
		u.press("++++++")
		test(u)
		u.quit()
	})
}

func (u *user) openChallenge(n int) {
	u.goTo("lab")
	u.do(func() { u.flyer().(*lab.Lab).SetChallenge(pack.Challenges()[n-1]) })
}

func TestAChallengesRuleStaysInTheLab(t *testing.T) {
	inBubble(t, 4, func(u *user) {
		u.openChallenge(5)
		u.goTo("watch")
		u.press(" ")
		u.rest()
		u.sees("Solved in 15 moves")
	})
}

func TestSwitchingATCOffFliesWhereverTheLabWasLeft(t *testing.T) {
	inBubble(t, 2, func(u *user) {
		u.press(",,")
		u.sees("You are the scheduler")
		u.goTo("watch")
		u.press(" ")
		u.rest()
		u.tap("Switch ATC off")
		u.rest()
		u.sees("Collision!")
	})
}

func TestASavedGameIsPlayedAlikeFromWhereverItIsOpened(t *testing.T) {
	for name, leave := range map[string]func(*user){
		"Recursion":   func(u *user) { u.goTo("recursion") },
		"a challenge": func(u *user) { u.openChallenge(1) },
	} {
		inBubble(t, 3, func(u *user) {
			leave(u)
			u.paste(savedGame)
			u.press("w")
			u.rest()
			u.sees("Solved in 15 moves")
			if got := u.flyer().Plan().Conditions; got.Threads != atc.MaxThreads || got.Rule != rule.ATC {
				t.Errorf("from %s: got %+v", name, got)
			}
		})
	}
}

func TestRecursionHasItsCodeAfterAGame(t *testing.T) {
	inBubble(t, 3, func(u *user) {
		u.press("acab")
		u.goTo("recursion")
		u.sees("def|hanoi(", "3: A›C")
		u.goTo("play")
		u.rest()
		u.sees("Moves|2|")
	})
}

// A standing is what no other activity may change.
type standing struct {
	puzzle  solver.Puzzle
	rule    rule.Name
	threads int
	made    uint64
}

func (u *user) standings() map[string]standing {
	all := map[string]standing{}
	for _, t := range u.tabs.all {
		if t.flyer != nil {
			b := t.flyer.Look()
			all[t.Name] = standing{b.Puzzle, b.Conditions.Rule, b.Conditions.Threads, b.Made}
		}
	}
	return all
}

func TestWhateverIsDoneNoActivityChangesAnother(t *testing.T) {
	files := []string{savedGame, "A->B\nA->C\nB->C\n", "A->C\nA->B\nA->C\n", rig.Recording(3, rule.None)}
	presses := []any{fyne.KeyUp, fyne.KeyDown, fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyEscape}
	for _, key := range strings.Split(" .rabc123iwkx[]lovq,sttuy", "") {
		presses = append(presses, key)
	}
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		inBubble(t, 3, func(u *user) {
			act := func() {
				buttons := find[*control.Button](u)
				switch kind := random.IntN(20); {
				case u.covered():
					u.press([]any{fyne.KeyReturn, fyne.KeyEscape}[random.IntN(2)])
				case kind == 0:
					u.paste(files[random.IntN(len(files))])
				case kind < 5:
					test.Tap(buttons[random.IntN(len(buttons))])
				case kind < 8:
					time.Sleep(20 * time.Millisecond)
					u.tick()
				default:
					u.press(presses[random.IntN(len(presses))])
				}
			}
			for step := range 150 {
				before, was := u.standings(), u.tabs.current.Name
				act()
				for name, after := range u.standings() {
					old, existed := before[name]
					if name == was {
						after.made = old.made // what was in the air may land as it is left
					}
					inView := name == u.tabs.current.Name
					if existed && !inView && after != old {
						t.Fatalf("seed %d, step %d: %s went from %+v to %+v, in %s", seed, step, name, old, after, was)
					}
				}
			}
		})
	}
}

func TestARecordingsConditionsStayWithIt(t *testing.T) {
	u := open(t, 5)
	u.paste(rig.Recording(3, rule.None))
	for name, threads := range map[string]int{"watch": 5, "recursion": 1} {
		u.goTo(name)
		if name == "watch" {
			u.press("[")
		}
		u.press(withCtrl(fyne.KeyUp))
		if got := u.flyer().Plan().Conditions; got.Rule != rule.ATC || got.Threads != threads {
			t.Errorf("%s: got %+v", name, got)
		}
		u.paste(rig.Recording(3, rule.None))
	}
}
