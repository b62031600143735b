package ui

import (
	"strings"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/playback"
)

func TestAStripExplainsItsFlightWhenPointedAt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := open(t, 3)
		u.press(" ")
		u.sees("air traffic control (ATC)")
		u.flyUntil(func(s *model.Snapshot) bool {
			slot := s.Frame.Slot(4)
			return slot >= 0 && s.Frame.Flights[slot].State == atc.Holding
		})
		u.press(" ")
		u.sees("#1|ring 1, A to C|", "#3|ring 1, C to B|waits for #1")

		strips := find[desktop.Hoverable](u)
		for _, h := range strips {
			if size := h.(fyne.CanvasObject).Size(); size.Width == 300 {
				h.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(9, size.Height*2.5/6)}})
			}
		}
		u.sees("Ring 1 (move #3) waits for its own move #1|Ring 1 has to land on C")
		u.press("k")
		u.sees("Ring 3 (move #4) holds for ring 2 (move #2)")
		u.press(fyne.KeyEscape)
		u.sees("Paused")
	})
}

func TestAtHighSpeedTheStripsHaveNoWordsThatChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := open(t, 20)
		u.press("++++ ")
		u.flyUntil(func(s *model.Snapshot) bool { return s.Made > 5 })
		u.update()
		u.sees("thread 1|thread 2")
		if beforeRadio, _, _ := strings.Cut(u.texts(), "ATC radio"); strings.Contains(beforeRadio, "#") {
			t.Errorf("got %q", beforeRadio)
		}
		u.press(" ")
		u.sees("A thread for each move|Chart|#")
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
		if s := u.model.Snapshot(); s.Activity != model.Lab || s.Conditions.Rule != "none" || s.Mode != playback.Running {
			t.Errorf("got %v under %v in activity %v", s.Mode, s.Conditions.Rule, s.Activity)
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
