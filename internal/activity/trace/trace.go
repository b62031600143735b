// Package trace steps through the recursion, line by line. It answers "Why does the function work?"
package trace

import (
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/keys"
	"hanoi/solver"
)

// Trace shows the function that makes a document's moves, or that a list is compared with.
type Trace struct {
	*deck.Viewer
	host     activity.Host
	language recursion.Language
	binary   bool // the move's number is shown in binary

	function function
	// stepped says that the user has stepped to a line, which at has. Otherwise the session's
	// move says where the function is.
	stepped bool
	at      recursion.Point
	leap    leap
}

// A function is a trace, and how a document's moves stand to it.
type function struct {
	recursion.Trace
	skipped uint64 // how many of its moves come before the document's first
	parted  uint64 // the first of its moves that the document does not follow, or 0
	classic bool
	listed  bool // the document's moves are a list, which stands beside the function's
	byLines bool // a step is one of its lines, and not a move
}

func functionOf(d document.Document) function {
	solution, skipped, agreed := d.Course.Solution()
	p := d.Course.Puzzle
	f := function{Trace: recursion.OfSolution(solution, p), skipped: skipped}
	f.listed = d.Kind == document.MoveList
	isIllegal := f.listed && d.Judgement.Verdict == judge.Illegal
	if agreed < d.Course.Len() || isIllegal {
		f.parted = skipped + agreed + 1
	}
	f.classic = p.Towers == solver.MinTowers && p.Variant.IsClassic() && f.Root().Task.Rings > 0
	f.byLines = !f.listed && f.parted == 0
	return f
}

// New returns the activity.
func New(start activity.Start) *Trace {
	t := &Trace{
		Viewer:   deck.NewViewer(start.Options, start.Host.TakeOver),
		host:     start.Host,
		language: start.Language,
		function: functionOf(start.Document),
	}
	t.OnMoveOn(func() {
		t.stepped = false
		t.leap = leap{}
	})
	return t
}

// Keys implements activity.Activity. Whichever pair of keys a remote sends, it steps.
func (t *Trace) Keys() []keys.Command {
	return keys.Merge([]keys.Command{
		activity.Remote(t.Forward, t.Back),
		keys.Row("A step back, forward", keys.Named(fyne.KeyLeft, t.Back), keys.Named(fyne.KeyRight, t.Forward)),
		keys.Row("Step over a call", keys.Named(fyne.KeyF10, t.StepOver)),
		keys.Row("The move in binary", keys.Char("z", t.ToggleBinary)).InMenu(keys.Showing, "Show the move in binary"),
	}, activity.Keys(t))
}

// Report has nothing to tell.
func (t *Trace) Report() {}

// Open implements activity.Flyer.
func (t *Trace) Open(d document.Document) {
	t.Viewer.Open(d)
	t.function = functionOf(d)
}

// SetLanguage chooses the language of the code.
func (t *Trace) SetLanguage(l recursion.Language) {
	t.language = l
	t.host.KeepLanguage(l)
}

// ToggleBinary shows or hides how the move's number says which ring moves.
func (t *Trace) ToggleBinary() { t.binary = !t.binary }

// ShowClassic opens the classic puzzle with as many rings.
func (t *Trace) ShowClassic() {
	t.host.Choose(document.Solve(solver.Classic(t.Puzzle().Rings(), solver.MinTowers)), func() {})
}

// Moving implements activity.Activity.
func (t *Trace) Moving() bool { return t.Viewer.Moving() || t.leap.underWay() }

// Tick implements activity.Activity.
func (t *Trace) Tick(elapsed time.Duration) {
	t.leap.tick(elapsed, t.Plan().Conditions.Speed)
	t.Viewer.Tick(elapsed)
}

// Land implements activity.Flyer.
func (t *Trace) Land() {
	t.leap = leap{}
	t.Viewer.Land()
}

// Motion implements activity.Activity. Here the code is what is to be read, and not the radio.
func (t *Trace) Motion() deck.Motion {
	m := t.Viewer.Motion()
	m.Messages = nil
	t.leap.show(&m.Frame)
	return m
}
