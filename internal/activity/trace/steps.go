package trace

import (
	"slices"

	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// point returns where the function stands: at the line that was stepped to, or else at the
// earliest move that has not landed. Astray says that the moves have left it, there.
func (t *Trace) point() (p recursion.Point, astray bool) {
	if t.stepped {
		return t.at, false
	}
	f := t.function
	frame := t.Session.Frame()
	failed := frame.Ending.Outcome.Failed()
	move := f.skipped + t.Session.Committed()
	if flying := !t.Mode().OneByOne() && frame.Ending.Outcome == ""; flying || failed || t.Session.FramesBack() > 0 {
		move = f.skipped + t.earliest()
	}
	aboutToPart := f.skipped+t.Session.Made()+1 == f.parted
	switch {
	case f.parted != 0 && (move >= f.parted || aboutToPart):
		return recursion.AtMove(f, f.parted), true
	case t.Mode() == playback.Ended && !failed && move == f.Root().Moves && t.Session.FramesBack() == 0:
		return recursion.Last(f), false
	default:
		return recursion.AtMove(f, move), false
	}
}

// earliest returns which of the course's moves is the earliest that has not landed.
func (t *Trace) earliest() uint64 {
	if line := t.Session.Frame().Line(); len(line) > 0 {
		return uint64(line[0].Number) - t.Plan().Course.Before
	}
	return t.Session.Made() + min(1, t.Plan().Course.Len()-t.Session.Made())
}

// reaches reports whether the document has the moves up to a point. A recording may have only some.
func (t *Trace) reaches(p recursion.Point) bool {
	return p.Made() >= t.function.skipped && p.Made()-t.function.skipped <= t.Plan().Course.Len()
}

// goTo stands at a point of the function. If that is a step onto a move, its ring flies.
func (t *Trace) goTo(p recursion.Point, forward bool) {
	if !t.reaches(p) {
		return
	}
	t.MoveOn()
	made := p.Made() - t.function.skipped
	flies := forward && p.At(recursion.Moves)
	if flies {
		made--
	}
	if mode := t.Mode(); mode.Moving() || mode.Paused() || t.Session.Made() != made || mode == playback.Ended && flies {
		t.Session.GoTo(made)
	}
	if flies {
		t.Session.Step()
	}
	t.stepped = true
	t.at = p
}

// lecture is the counts of rings that steps alone go through.
var lecture = []int{1, 2, 3, solver.MaxRings}

// inLecture returns the count of rings before (-1) or after (1) the present one in the lecture, or 0.
func (t *Trace) inLecture(by int) int {
	p := t.Puzzle()
	place := slices.Index(lecture, p.Rings())
	isSolvers := t.subject == solvers && t.Document().Kind == document.Solution
	isLecture := isSolvers && p.IsClassic() && p.Towers == solver.MinTowers
	if !isLecture || place < 0 || place+by < 0 || place+by == len(lecture) {
		return 0
	}
	return lecture[place+by]
}

// Forward makes a step. Past the end it turns to the next puzzle of the lecture.
func (t *Trace) Forward() {
	if t.awaitsRun() {
		t.try()
		t.player = player{}
		return
	}
	switch p, _ := t.point(); {
	case t.hasNothingToShow():
	case !t.function.byLines:
		t.Viewer.Forward()
	case !p.AtEnd():
		t.goTo(p.Next(), true)
	case t.inLecture(1) > 0:
		t.Open(document.Solve(solver.Classic(t.inLecture(1), solver.MinTowers)))
	}
}

// Back takes a step back. Before the start it turns to the end of the puzzle before.
func (t *Trace) Back() {
	switch p, _ := t.point(); {
	case !t.function.byLines:
		t.Viewer.Back()
	case !p.AtStart():
		t.goTo(p.Previous(), false)
	case t.inLecture(-1) > 0:
		t.Open(document.Solve(solver.Classic(t.inLecture(-1), solver.MinTowers)))
		t.goTo(recursion.End(t.function), false)
	}
}

// StepOver makes a whole call in one step, and shows its rings arriving as one piece.
func (t *Trace) StepOver() {
	p, _ := t.point()
	if !t.function.byLines || !p.At(recursion.Calls) || t.hasNothingToShow() {
		t.Forward()
		return
	}
	if over := p.Over(); t.reaches(over) {
		from := t.Plan().Course.After(p.Made() - t.function.skipped)
		t.goTo(over, false)
		if call := over.Current(); !t.function.own || call.Mark == recursion.Kept {
			t.leap = leap{task: call.Task, from: from}
		}
	}
}

// GoToCall goes to the first point of a call.
func (t *Trace) GoToCall(p recursion.Point) {
	if t.function.byLines {
		t.goTo(p, false)
	} else if t.reaches(p) {
		t.Seek(p.Made() - t.function.skipped)
	}
}
