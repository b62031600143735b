package ui

import (
	"strings"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/atc"
	"hanoi/internal/activity/deck"
)

func TestAStripExplainsItsFlightWhenPointedAt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := open(t, 3)
		u.press(" ")
		u.sees("The control tower has one rule")
		u.flyUntil(func(s *deck.Board) bool {
			slot := s.Frame.Slot(4)
			return slot >= 0 && s.Frame.Flights[slot].State == atc.Holding
		})
		u.press(" ")
		u.sees("1st|1|A to C|flying", "2nd|2|A to B|holds for ring 1", "3rd|1|C to B|not started")

		strips := find[desktop.Hoverable](u)
		for _, h := range strips {
			if size := h.(fyne.CanvasObject).Size(); size.Width == 300 {
				h.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(9, size.Height*2.5/6)}})
			}
		}
		u.sees("Ring 1's move from C to B has not started|Ring 1 has to land on C")
		u.press("k")
		u.sees("Ring 3 holds in the air, for ring 2")
		u.press(fyne.KeyEscape)
		u.sees("Ring 2 holds in the air, for ring 1")
	})
}

func TestAtHighSpeedTheStripsHaveNoWordsThatChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := open(t, 20)
		u.press("++++ ")
		u.flyUntil(func(s *deck.Board) bool { return s.Made > 5 })
		u.update()
		u.sees("thread 1|thread 2")
		if beforeRadio, _, _ := strings.Cut(u.texts(), "Radio,"); strings.Contains(beforeRadio, "1st") {
			t.Errorf("got %q", beforeRadio)
		}
		u.press(" ")
		u.sees("a thread for each move|Chart|1st")
	})
}

func TestTheFinishOffersWhatToTryNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := open(t, 2)
		u.press("++++++ ")
		u.rest()
		u.sees("One ring at a time|", "× as fast")
		u.tap("One more ring")
		u.rest()
		u.tap("One more tower")
		u.rest()
		u.sees("Solved in 5 moves")
		u.tap("Switch ATC off")
		u.rest()
		u.sees("Collision!")
		if s := u.flyer().Look(); u.tabs.current.Name != "lab" || s.Conditions.Rule != "none" {
			t.Errorf("got %v under %v in %s", s.Mode, s.Conditions.Rule, u.tabs.current.Name)
		}
	})
}

func TestTheTimelineEstimatesNothingAfterAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := open(t, 5)
		u.press("lllv++ ")
		u.rest()
		u.sees("Deadlock", "The run ends here")
		if strings.Contains(u.texts(), " about ") {
			t.Errorf("got %q", u.texts())
		}
	})
}
