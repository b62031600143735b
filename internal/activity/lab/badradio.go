package lab

import (
	"fmt"
	"time"

	"hanoi/internal/sim"
	"hanoi/internal/ui/view"
)

const ms = time.Millisecond

// The stops of the bad radio's sliders.
var (
	lags   = []time.Duration{0, 20 * ms, 50 * ms, 100 * ms, 200 * ms, 300 * ms, 500 * ms, 1000 * ms, 2000 * ms, 5000 * ms}
	losses = []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1}
)

// badRadio makes messages late, or loses them.
func (p *panel) badRadio() view.View {
	static := func() sim.Static { return p.now.Conditions.Static }
	lag := view.StopSlider(p.Kit, lags, func() time.Duration { return static().Lag }, func(lag time.Duration) {
		p.do.SetStatic(sim.Static{Lag: lag, Loss: static().Loss, Seed: static().Seed})
	})
	loss := view.StopSlider(p.Kit, losses, func() float64 { return static().Loss }, func(loss float64) {
		p.do.SetStatic(sim.Static{Lag: static().Lag, Loss: loss, Seed: static().Seed})
	})
	lagText := view.Reading("Radio lag", func() string { return static().Lag.String() })
	lossText := view.Reading("Radio loss", func() string { return fmt.Sprintf("%.0f%%", 100*static().Loss) })
	return view.Column(
		view.FixedNote("Flights and the control tower talk only by messages. What if those come late, or never?").Fixed(42),
		view.Row(lagText.Fixed(128), lag.Rest()).Fixed(32),
		view.Row(lossText.Fixed(128), loss.Rest()).Fixed(32),
		view.FixedNote("Under ATC's own rule the rings stutter, and still never touch.").Fixed(42),
		view.Pair(p.Button("Airspace", p.do.ToggleAirspace).SelectedIf(func() bool { return p.now.Airspace }),
			p.Button("Timeline", p.do.ToggleTimeline).SelectedIf(func() bool { return p.now.Timeline })),
		view.FixedNote("Click a flying ring to freeze its thread, and again to release it.").Fixed(42),
		view.Radio(p.board).Rest(),
	)
}
