package trace

import (
	"time"

	"hanoi/internal/activity/deck"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
)

// lineTime is how long a line that moves no ring stays lit, at 1×.
const lineTime = 220 * time.Millisecond

// A player steps through a student's function by itself. The solver's function is flown by its
// moves, but a wrong one may have none, and then its calls are all that there is to see.
type player struct {
	playing bool
	waited  time.Duration
}

// hasNothingToShow reports whether the page is a student's, whose function has not been run.
func (t *Trace) hasNothingToShow() bool {
	return t.subject != solvers && !t.function.own && !t.counts()
}

// halt returns where playing stops: at the first fault, or else at the end.
func (f function) halt() recursion.Point {
	if f.fault != nil {
		return f.fault.At
	}
	return recursion.Last(f)
}

// isConcluded reports whether a point is one at which a student's run is summed up.
func (f function) isConcluded(p recursion.Point) bool { return p.AtEnd() || p.Is(f.halt()) }

// Main implements activity.Controls.
func (t *Trace) Main() { t.Toggle() }

// Toggle implements activity.Controls.
func (t *Trace) Toggle() {
	switch p, _ := t.point(); {
	case t.awaitsRun():
		t.try()
	case t.hasNothingToShow():
	case t.subject == solvers || !t.function.own:
		t.Viewer.Toggle()
	case t.player.playing:
		t.player = player{}
	case t.function.isConcluded(p):
		t.Reset()
		t.player = player{playing: true}
	default:
		t.Session.Resume()
		t.player = player{playing: true}
	}
}

// Run implements activity.Flyer.
func (t *Trace) Run() {
	if t.subject == solvers {
		t.Viewer.Run()
	}
}

// mainButton returns the button that Toggle is behind, on a student's page.
func (t *Trace) mainButton(p recursion.Point) deck.Button {
	switch {
	case t.awaitsRun() || t.hasNothingToShow():
		return deck.Button{Label: "Run", Icon: deck.PlayIcon}
	case !t.function.own && t.Mode() == playback.Ready:
		return deck.Button{Label: "Run", Icon: deck.PlayIcon}
	case !t.function.own:
		return t.ToggleButton()
	case t.player.playing:
		return deck.Button{Label: "Pause", Icon: deck.PauseIcon}
	case t.function.isConcluded(p):
		return deck.Button{Label: "Run again", Icon: deck.ReplayIcon}
	case p.AtStart():
		return deck.Button{Label: "Run", Icon: deck.PlayIcon}
	default:
		return deck.Button{Label: "Resume", Icon: deck.PlayIcon}
	}
}

// Reset implements activity.Controls.
func (t *Trace) Reset() {
	t.Viewer.Reset()
	if t.function.own {
		t.goTo(recursion.Start(t.function), false)
	}
}

// play makes the steps that are due. A ring lands before the next line.
func (t *Trace) play(elapsed time.Duration) {
	if !t.player.playing || t.Mode().Moving() || t.Mode().Paused() {
		return
	}
	waited := t.player.waited + time.Duration(float64(elapsed)*float64(t.Plan().Conditions.Speed))
	for p, _ := t.point(); waited >= lineTime && !t.Mode().Moving(); waited -= lineTime {
		p = p.Next()
		t.goTo(p, true)
		if t.function.isConcluded(p) {
			t.player = player{}
			return
		}
	}
	t.player = player{playing: true, waited: min(waited, lineTime)}
}

// ToConclusion goes to the first fault of a student's run, or else to its end.
func (t *Trace) ToConclusion() {
	if t.function.own {
		t.goTo(t.function.halt(), false)
	}
}
