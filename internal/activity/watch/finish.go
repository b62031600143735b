package watch

import (
	"fmt"
	"time"

	"hanoi/flight"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
	"hanoi/solver"
)

// finish compares a run with one ring at a time, and offers what to try next.
func (p *panel) finish() view.View {
	moreRings := p.Button("One more ring", func() { p.Puzzles.Grow(1, 0, p.do.Run) })
	moreTowers := p.Button("One more tower", func() { p.Puzzles.Grow(0, 1, p.do.Run) })
	return view.Column(
		view.Drawing(func(sheet view.Sheet) { drawComparison(sheet, p.now) }).Rest(),
		p.Button("Learn how it works", p.do.ShowPath).Bright().Line(),
		view.Pair(p.Button("Switch ATC off", p.do.SwitchATCOff), p.Button("Play it yourself", p.do.PlayIt)),
		view.Pair(moreRings.EnabledIf(func() bool { return p.now.Puzzle.Rings() < solver.MaxRings }),
			moreTowers.EnabledIf(func() bool { return p.now.Puzzle.Towers < solver.MaxTowers })),
		view.Blank().Fixed(2),
	)
}

func drawComparison(p view.Sheet, s *Snapshot) {
	f := &s.Frame
	gain, known := narrate.Gain(f)
	if !known {
		const why = "Let it fly from the start, to see its time beside that of one ring at a time."
		p.Paragraph(why, 0, 0, p.Size.Width, p.Font(14, p.Colors.Muted))
		return
	}
	gainHeight := min(p.Size.Height*0.25, 44*p.U)
	bars := p
	bars.Size.Height = min(p.Size.Height-gainHeight, 100*p.U)
	thisRun := fmt.Sprintf("This run, with %s", words.Count(f.PeakThreads, "thread"))
	view.DrawBars(bars,
		view.Bar{Name: "One ring at a time", Value: words.Elapsed(f.Solo), Amount: f.Solo.Seconds(), Color: p.Colors.Faint},
		view.Bar{Name: thisRun, Value: words.Elapsed(f.Time), Amount: f.Time.Seconds(), Color: p.Colors.Accent},
	)
	font := sketch.Font{Size: min(gainHeight*0.7, 24*p.U), Color: p.Colors.Accent, Bold: true}
	p.Text(fmt.Sprintf("%s as fast", gain), 0, bars.Size.Height+gainHeight/2-2*p.U, font)
	if below := bars.Size.Height + gainHeight; p.Size.Height-below > 52*p.U {
		p.Paragraph(whyNoMore(s), 0, below, p.Size.Width, p.Font(14, p.Colors.Muted))
	}
}

// whyNoMore says what limits the gain.
func whyNoMore(s *Snapshot) string {
	switch {
	case s.Frame.PeakAirborne <= 1:
		return "No two rings were ever in the air at once."
	case s.Frame.Solo/time.Duration(max(s.Frame.Landed, 1)) < 6*flight.Tick:
		return "At this speed a flight is so short that asking ATC eats up much of the gain."
	case s.Puzzle.Towers == solver.MinTowers && !s.Solvers:
		return "Why not more? A ring cannot overlap with itself, or leave from under another."
	case s.Puzzle.Towers == solver.MinTowers:
		return "Why not more? Ring 1 makes every second move, and it cannot overlap with itself."
	default:
		return "More towers share the moves among more rings, so more can fly at once."
	}
}
