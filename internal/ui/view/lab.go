package view

import (
	"fmt"
	"time"

	"hanoi/internal/model"
	"hanoi/internal/rule"
)

const ms = time.Millisecond

// The stops of the bad radio's sliders.
var (
	lags   = []time.Duration{0, 20 * ms, 50 * ms, 100 * ms, 200 * ms, 300 * ms, 500 * ms, 1000 * ms, 2000 * ms, 5000 * ms}
	losses = []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1}
)

// newLab has the experiments: other rules, and a bad radio.
func newLab(do *Actions) View {
	ruleName := func(s *model.Snapshot) string { return string(s.Conditions.Rule) }
	ruleSummary := func(s *model.Snapshot) string { return s.Conditions.Rule.Summary() }
	airspace := textButton("Airspace", do.ToggleAirspace).highlightedIf(func(s *model.Snapshot) bool { return s.Airspace })
	timeline := textButton("Timeline", do.ToggleTimeline).highlightedIf(func(s *model.Snapshot) bool { return s.Timeline })
	return column(
		cell{reading("Rule", ruleName), 22},
		cell{ruleButtons(do), 34},
		cell{note(ruleSummary), 44},
		cell{lagSetting(do), 32},
		cell{lossSetting(do), 32},
		cell{fixedNote("Messages come late or never. Under ATC the rings stutter, and still never touch."), 44},
		cell{pair(airspace, timeline), 34},
		cell{fixedNote("Click a flying ring to freeze its goroutine, and again to release it."), 40},
	)
}

func ruleButtons(do *Actions) View {
	var cells []cell
	for _, name := range rule.Names() {
		choose := func() { do.SetRule(name) }
		chosen := func(s *model.Snapshot) bool { return s.Conditions.Rule == name }
		cells = append(cells, cell{textButton(string(name), choose).highlightedIf(chosen).View, rest})
	}
	return row(cells...)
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
