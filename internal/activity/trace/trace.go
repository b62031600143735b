// Package trace steps through a recursion, line by line: the solver's, one that a student builds from
// tiles, or a student's own Python. It answers "Why does the function work?", and "Why does mine not?"
package trace

import (
	"time"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/keys"
	"hanoi/internal/workshop"
	"hanoi/solver"
)

// Trace shows the function that makes a document's moves, or that a list is compared with.
type Trace struct {
	*deck.Viewer
	host     activity.Host
	language recursion.Language
	binary   bool // the move's number is shown in binary

	subject  subject
	opened   document.Document // that the page Read shows
	bench    bench
	exercise *workshop.Level // that was last open on the page Write, or nil
	script   script
	player   player

	function function
	// stepped says that the user has stepped to a line, which at has. Otherwise the session's
	// move says where the function is.
	stepped bool
	at      recursion.Point
	leap    leap
}

// A subject is whose function is shown. Each has a page.
type subject int

const (
	solvers subject = iota
	built
	scripted
)

// WritePage is the name of the page on which a function is built.
const WritePage = "write"

// A function is a trace, and how a document's moves stand to it.
type function struct {
	recursion.Trace
	skipped uint64 // how many of its moves come before the document's first
	parted  uint64 // the first of its moves that the document does not follow, or 0
	classic bool
	listed  bool // the document's moves are a list, which stands beside the function's
	byLines bool // a step is one of its lines, and not a move

	own   bool             // it is a student's
	fault *recursion.Fault // of a student's, or nil
}

// ownDocument returns the document of a student's run.
func ownDocument(p solver.Puzzle, moves []solver.Move, trace recursion.Trace) document.Document {
	return document.Document{Kind: document.Program, Course: course.Solve(p).Listed(moves), Trace: trace}
}

func functionOf(d document.Document) function {
	if d.Trace != nil {
		return function{Trace: d.Trace, byLines: true, own: true}
	}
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
		t.player = player{}
	})
	t.opened = start.Document
	switch {
	case start.Document.Script != nil:
		t.opened = document.Solve(start.Document.Course.Puzzle)
		t.openScript(*start.Document.Script)
	case start.Item != nil:
		t.OpenLevel(start.Item.Level)
		t.bench.rings = min(start.Document.Course.Puzzle.Rings(), workshop.MostRings)
		t.showBuilt(t.bench.rings)
	case start.Page == WritePage:
		t.Write()
	}
	return t
}

// Keys implements activity.Activity. Whichever pair of keys a remote sends, it steps.
func (t *Trace) Keys() []keys.Command {
	return keys.Merge(t.benchKeys(), []keys.Command{
		activity.Remote(t.Forward, t.Back),
		keys.Row("A step back, forward", keys.Named(fyne.KeyLeft, t.Back), keys.Named(fyne.KeyRight, t.Forward)),
		keys.Row("Step over a call", keys.Named(fyne.KeyF10, t.StepOver)),
		keys.Row("The move in binary", keys.Char("z", t.ToggleBinary)).InMenu(keys.Showing, "Show the move in binary"),
	}, activity.Keys(t))
}

// Report has nothing to tell.
func (t *Trace) Report() {}

// Open implements activity.Flyer. A student's function stays, if the document only has more or fewer rings.
func (t *Trace) Open(d document.Document) {
	if d.Script != nil {
		t.openScript(*d.Script)
		return
	}
	t.opened = d
	now, next := t.Puzzle(), d.Course.Puzzle
	resized := d.Kind == document.Solution && next == now.Resized(next.Rings(), now.Towers)
	if resized && t.subject != solvers {
		t.ShowRings(next.Rings())
	} else {
		t.Read()
	}
}

// Read opens the page of the solver's function.
func (t *Trace) Read() {
	t.turnTo(solvers)
	t.show(t.opened)
}

func (t *Trace) turnTo(s subject) {
	t.subject = s
	t.script.job.Stop()
}

func (t *Trace) show(d document.Document) {
	t.Viewer.Open(d)
	t.function = functionOf(d)
}

// ShowRings shows what a student's function does for a count of rings.
func (t *Trace) ShowRings(rings int) {
	if t.subject == scripted {
		t.showScript(rings)
		return
	}
	t.showBuilt(min(rings, workshop.MostRings))
	if rings > workshop.MostRings {
		t.Tell(narrate.TooManyToBuild())
	}
}

// Close implements activity.Activity.
func (t *Trace) Close() atc.Frame {
	t.script.job.Stop()
	return t.Viewer.Close()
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
func (t *Trace) Moving() bool { return t.Viewer.Moving() || t.leap.underWay() || t.player.playing }

// Tick implements activity.Activity.
func (t *Trace) Tick(elapsed time.Duration) {
	t.leap.tick(elapsed, t.Plan().Conditions.Speed)
	t.Viewer.Tick(elapsed)
	t.play(elapsed)
}

// Land implements activity.Flyer.
func (t *Trace) Land() {
	t.leap = leap{}
	if t.player.playing {
		t.ToConclusion()
	}
	t.Viewer.Land()
}

// Motion implements activity.Activity. Here the code is what is to be read, and not the radio.
func (t *Trace) Motion() deck.Motion {
	m := t.Viewer.Motion()
	m.Messages = nil
	t.leap.show(&m.Frame)
	return m
}
