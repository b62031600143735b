// Package watch is the original program. It answers "What are the threads doing?"
package watch

import (
	"time"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/ui/keys"
	"hanoi/solver"
)

// ChartPage is the name of the page with the chart of the threads.
const ChartPage = "threads"

// Watch flies a document with real goroutines.
type Watch struct {
	*deck.Viewer
	host  activity.Host
	chart bool // is shown in place of the strips
	tour  tour
}

// New returns the activity.
func New(start activity.Start) *Watch {
	return &Watch{
		Viewer: deck.NewViewer(start.Options, start.Host.TakeOver),
		host:   start.Host,
		chart:  start.Page == ChartPage,
		tour:   tour{on: start.Tour},
	}
}

// Keys implements activity.Activity.
func (w *Watch) Keys() []keys.Command {
	return append(activity.Keys(w), keys.Row("Chart of the threads", keys.Char("q", w.ToggleChart)))
}

// Report has nothing to tell.
func (w *Watch) Report() {}

// Tick implements activity.Activity.
func (w *Watch) Tick(elapsed time.Duration) {
	w.Viewer.Tick(elapsed)
	w.tickTour(elapsed)
}

// Moving implements activity.Activity.
func (w *Watch) Moving() bool { return w.Viewer.Moving() || w.isAtTheStop() && w.isTouring() }

// ToggleChart goes between the strips and the chart.
func (w *Watch) ToggleChart() { w.chart = !w.chart }

// Page returns the name of the page that is shown, if it has one.
func (w *Watch) Page() string {
	if w.chart {
		return ChartPage
	}
	return ""
}

// ShowChart shows the chart.
func (w *Watch) ShowChart() { w.chart = true }

// PlayIt begins a game of the same puzzle.
func (w *Watch) PlayIt() {
	w.host.TakeOver(deck.Takeover{Document: document.Solve(w.Puzzle()), Rule: rule.ATC})
}

// SwitchATCOff shows what the control tower is for.
func (w *Watch) SwitchATCOff() { w.host.Experiment(document.Solve(headOn()), rule.None) }

// headOn returns a puzzle in which, with no control, two rings meet in the lane.
// In the classic one they would only bump on the first tower, before anyone had looked.
func headOn() solver.Puzzle {
	start, _ := solver.ParsePosition("CBABA") // they are all towers
	return solver.Classic(start.Rings(), solver.MinTowers).From(start)
}

// A Snapshot is all that Watch shows at one moment.
type Snapshot struct {
	deck.Board
	Chart      []playback.Sample
	ShowsChart bool
	Solvers    bool // the moves are the solver's, and any are allowed
	Finished   bool // the run has ended well, and what to try next is shown
}

// Snapshot returns what there is to show now.
func (w *Watch) Snapshot() *Snapshot {
	s := &Snapshot{Board: w.Board(), Chart: w.Session.Chart(), ShowsChart: w.chart}
	s.Finished = s.Over() && !s.Frame.Ending.Outcome.Failed() && !w.chart
	s.Solvers = w.Document().Kind == document.Solution && s.Puzzle.Variant.IsClassic()
	s.Main.Quiet = s.Finished
	w.ShowFlights(&s.Board)
	w.Say(&s.Board, narrate.Status(w.Facts(&s.Board), s.Mode))
	if w.isTouring() {
		w.showTour(&s.Board)
	}
	return s
}

// Look implements activity.Flyer.
func (w *Watch) Look() *deck.Board { return &w.Snapshot().Board }

// ShowPath opens the page Learn.
func (w *Watch) ShowPath() { w.host.ShowPath() }
