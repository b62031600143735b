package ui

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/mistake"
	"hanoi/internal/scenario"
)

// The stops of the bad radio's sliders.
var (
	lags   = []time.Duration{0, 20e6, 50e6, 100e6, 200e6, 300e6, 500e6, 1e9, 2e9, 5e9}
	losses = []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1}
)

// labPage has the experiments: other rules, and a bad radio.
func labPage(w *window) fyne.CanvasObject {
	s := w.session
	var rules []cell
	for _, rule := range mistake.Names {
		b := w.button(string(rule), nil, func() { w.setRule(rule) })
		rules = append(rules, cell{b.highlight(func() bool { return s.Scenario().Rule == rule }), 0})
	}
	return column(
		cell{w.reading("Rule", func() string { return string(s.Scenario().Rule) }), 22},
		cell{row(rules...), 34},
		cell{w.note(func() string { return s.Scenario().Rule.Summary() }), 44},
		cell{row(
			cell{w.reading("Radio lag", func() string { return s.Scenario().Static.Lag.String() }), 128},
			cell{w.slider(0, float64(len(lags)-1),
				func() float64 { return float64(nearest(lags, s.Scenario().Static.Lag)) },
				func(stop float64) { s.SetConditions(func(s *scenario.Scenario) { s.Static.Lag = lags[int(stop)] }) }), 0},
		), 32},
		cell{row(
			cell{w.reading("Radio loss", func() string { return fmt.Sprintf("%.0f%%", 100*s.Scenario().Static.Loss) }), 128},
			cell{w.slider(0, float64(len(losses)-1),
				func() float64 { return float64(nearest(losses, s.Scenario().Static.Loss)) },
				func(stop float64) { s.SetConditions(func(s *scenario.Scenario) { s.Static.Loss = losses[int(stop)] }) }), 0},
		), 32},
		cell{w.note(func() string {
			return "Messages come late or never. Under ATC the rings stutter, and still never touch."
		}), 44},
		cell{row(
			cell{w.button("Airspace", nil, w.toggleAirspace).highlight(func() bool { return w.board.scene.Airspace }), 0},
			cell{w.button("Timeline", nil, w.toggleTimeline).highlight(func() bool { return w.timeline.box.Visible() }), 0},
		), 34},
		cell{w.note(func() string { return "Click a flying ring to freeze its goroutine, and again to release it." }), 40},
	)
}

func (w *window) setRule(rule mistake.Name) {
	w.session.SetConditions(func(s *scenario.Scenario) { s.Rule = rule })
}

func (w *window) nextRule() {
	w.setRule(mistake.Names[(slices.Index(mistake.Names, w.session.Scenario().Rule)+1)%len(mistake.Names)])
}

func (w *window) toggleAirspace() { w.board.scene.Airspace = !w.board.scene.Airspace }
