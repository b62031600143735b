package view

import (
	"fmt"
	"time"

	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/rule"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
	"hanoi/solver"
)

// newFinish compares a run with one ring at a time, and offers what to try next.
func newFinish(do *Actions) View {
	moreRings := snapshotButton("One more ring", func(s *model.Snapshot) {
		do.SetRings(rings(s) + 1)
		do.Main()
	})
	moreTowers := snapshotButton("One more tower", func(s *model.Snapshot) {
		do.SetTowers(s.Puzzle.Towers + 1)
		do.Main()
	})
	noControl := snapshotButton("Switch ATC off", func(s *model.Snapshot) {
		do.Reset()
		do.SetSpeed(min(s.Conditions.Speed, 1)) // or it would be over before it is seen
		do.SetRule(rule.None)
		do.SetActivity(model.Lab)
		do.Main()
	})
	play := textButton("Play it yourself", func() { do.SetActivity(model.Play) })

	// With a game to lose, these would have to ask before they fly.
	safe := func(s *model.Snapshot) bool { return !s.InProgress }
	roomForRing := func(s *model.Snapshot) bool { return safe(s) && rings(s) < solver.MaxRings }
	roomForTower := func(s *model.Snapshot) bool { return safe(s) && s.Puzzle.Towers < solver.MaxTowers }
	return column(
		cell{drawing(drawComparison), rest},
		cell{heading("Try next"), 16},
		cell{pair(moreRings.enabledIf(roomForRing), moreTowers.enabledIf(roomForTower)), buttonHeight},
		cell{pair(play, noControl.enabledIf(safe)), buttonHeight},
		cell{blank(), 2},
	)
}

func drawComparison(p sheet, s *model.Snapshot) {
	f := &s.Frame
	gain, known := narrate.Gain(f)
	if !known || s.Playing {
		const why = "Let the solver fly, to see its time beside that of one ring at a time."
		p.Paragraph(why, 0, 0, p.size.Width, sketch.Font{Size: 14 * p.u, Color: p.colors.Muted})
		return
	}
	gainHeight := min(p.size.Height*0.25, 44*p.u)
	bars := p
	bars.size.Height = min(p.size.Height-gainHeight, 110*p.u)
	thisRun := "This run, with " + words.Count(f.PeakThreads, "thread")
	drawBars(bars,
		bar{"One ring at a time", words.Elapsed(f.Solo), f.Solo.Seconds(), p.colors.Faint},
		bar{thisRun, words.Elapsed(f.Time), f.Time.Seconds(), p.colors.Accent},
	)
	font := sketch.Font{Size: min(gainHeight*0.7, 24*p.u), Color: p.colors.Accent, Bold: true}
	p.Text(fmt.Sprint(gain, " as fast"), 0, bars.size.Height+gainHeight/2-2*p.u, font)
	if below := bars.size.Height + gainHeight; p.size.Height-below > 52*p.u {
		p.Paragraph(whyNoMore(s), 0, below, p.size.Width, sketch.Font{Size: 13 * p.u, Color: p.colors.Muted})
	}
}

// whyNoMore says what limits the gain.
func whyNoMore(s *model.Snapshot) string {
	switch {
	case s.Frame.PeakAirborne <= 1:
		return "No two rings were ever in the air at once."
	case s.Frame.Solo/time.Duration(max(s.Frame.Landed, 1)) < 6*flight.Tick:
		return "At this speed a flight is so short that asking ATC eats up much of the gain."
	case s.Puzzle.Towers == solver.MinTowers:
		return "Why not more? Ring 1 makes every second move, and it cannot overlap with itself."
	default:
		return "More towers share the moves among more rings, so more can fly at once."
	}
}
