package view

import (
	"fmt"
	"time"

	"hanoi/internal/model"
)

const ms = time.Millisecond

// The stops of the bad radio's sliders.
var (
	lags   = []time.Duration{0, 20 * ms, 50 * ms, 100 * ms, 200 * ms, 300 * ms, 500 * ms, 1000 * ms, 2000 * ms, 5000 * ms}
	losses = []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1}
)

// newBadRadio makes messages late, or loses them.
func newBadRadio(do *Actions) View {
	airspace := textButton("Airspace", do.ToggleAirspace).highlightedIf(func(s *model.Snapshot) bool { return s.Airspace })
	timeline := textButton("Timeline", do.ToggleTimeline).highlightedIf(func(s *model.Snapshot) bool { return s.Timeline })
	return column(
		cell{fixedNote("Flights and ATC talk only by messages. What if those come late, or never?"), 42},
		cell{lagSetting(do), 32},
		cell{lossSetting(do), 32},
		cell{fixedNote("Under ATC's own rule the rings stutter, and still never touch."), 42},
		cell{pair(airspace, timeline), buttonHeight},
		cell{fixedNote("Click a flying ring to freeze its thread, and again to release it."), 42},
	)
}

func lagSetting(do *Actions) View {
	lag := func(s *model.Snapshot) time.Duration { return s.Conditions.Static.Lag }
	text := func(s *model.Snapshot) string { return lag(s).String() }
	return row(cell{reading("Radio lag", text), 128}, cell{stopSlider(lags, lag, do.SetLag), rest})
}

func lossSetting(do *Actions) View {
	loss := func(s *model.Snapshot) float64 { return s.Conditions.Static.Loss }
	text := func(s *model.Snapshot) string { return fmt.Sprintf("%.0f%%", 100*loss(s)) }
	return row(cell{reading("Radio loss", text), 128}, cell{stopSlider(losses, loss, do.SetLoss), rest})
}
