package model

import (
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// A Trace is what Recursion shows of the classic function.
type Trace struct {
	Point recursion.Point
	// Parted is the move at which a list leaves the function's moves, or 0. From there
	// on, Point stays at that move and Astray is set.
	Parted uint64
	Astray bool
}

// rootOf returns the call that makes a document's moves, or that a list is compared with.
func rootOf(d document.Document) (recursion.Call, bool) {
	c := d.Course
	root, classic := recursion.Root(c.Puzzle)
	if d.Kind == document.Recording {
		_, solvers := c.Calls(max(c.Len(), 1) - 1)
		classic = classic && solvers && c.Before == 0
	}
	return root, classic && d.Kind != document.SavedGame
}

// traceAt returns the trace of a document at one of its moves, or nil if it has none.
func traceAt(d document.Document, move uint64, returned bool) *Trace {
	root, classic := rootOf(d)
	if !classic {
		return nil
	}
	t := &Trace{}
	if d.Judgement != nil && d.Judgement.Detour != nil {
		t.Parted = uint64(d.Judgement.Detour.Index) + 1
		t.Astray = move >= t.Parted || returned
	}
	switch {
	case t.Astray && t.Parted <= root.Moves():
		t.Point = recursion.AtMove(root, t.Parted)
	case t.Astray || returned && move >= root.Moves():
		t.Point = recursion.End(root)
	default:
		t.Point = recursion.AtMove(root, min(move, root.Moves()))
	}
	return t
}

// trace returns where the function stands: at the line that was stepped to, or else
// at the earliest move that has not landed.
func (m *Model) trace() *Trace {
	if m.Display.Activity != Recursion || m.lab.scheduling {
		return nil
	}
	if m.line != nil {
		return &Trace{Point: *m.line}
	}
	frame := m.session.Frame()
	flying := !m.Mode().OneByOne() && frame.Ending.Outcome == ""
	if flying || frame.Ending.Outcome.Failed() || m.session.FramesBack() > 0 {
		return traceAt(m.Document(), earliest(m.Plan().Course, frame, m.session.Made())+1, false)
	}
	t := traceAt(m.Document(), m.session.Cursor(), m.Mode() == playback.Ended)
	if t != nil && t.Parted == m.session.Made()+1 { // the list is about to go astray
		return traceAt(m.Document(), t.Parted, false)
	}
	return t
}

// byLines returns the point from which a step is one line, or false if a step is a move.
func (m *Model) byLines() (recursion.Point, bool) {
	t := m.trace()
	if t == nil || m.home.Judgement != nil || m.setup != nil {
		return recursion.Point{}, false
	}
	return t.Point, true
}

// goToLine stands at a point of the function. If that is a step onto a move, its ring flies.
func (m *Model) goToLine(p recursion.Point, forward bool) {
	made := p.Made()
	if made > m.Plan().Course.Len() {
		return // a recording that stops short
	}
	m.moveOn()
	m.dropParked()
	flies := forward && !p.Done() && p.Current().Line == recursion.Move
	if flies {
		made--
	}
	if mode := m.Mode(); mode.Moving() || mode.Paused() || m.session.Made() != made || mode == playback.Ended && flies {
		m.session.GoTo(made)
	}
	if flies {
		m.session.Step()
	}
	m.line = &p
}

// nextLine makes a step. Past the end it turns to the next puzzle of a lecture.
func (m *Model) nextLine(p recursion.Point) {
	next, more := narrate.NextInLecture(p.Root.Rings)
	switch {
	case !p.Done():
		m.goToLine(p.Next(), true)
	case more && m.home.Kind == document.Solution:
		m.Open(document.Solve(solver.Classic(next, solver.MinTowers)))
	}
}

// previousLine takes a step back. Before the start it turns to the end of the puzzle before.
func (m *Model) previousLine(p recursion.Point) {
	previous, more := narrate.PreviousInLecture(p.Root.Rings)
	switch {
	case !p.AtStart():
		m.goToLine(p.Previous(), false)
	case more && m.home.Kind == document.Solution:
		m.Open(document.Solve(solver.Classic(previous, solver.MinTowers)))
		m.goToLine(recursion.End(m.trace().Point.Root), false)
	}
}

// stepCaption says what a line does, and where a lecture goes from the last.
func (m *Model) stepCaption(p recursion.Point) narrate.Caption {
	if m.home.Kind == document.Solution {
		return narrate.StepInLecture(p)
	}
	return narrate.Step(p)
}

// canStepLines reports whether previousLine and nextLine would do anything.
func (m *Model) canStepLines(p recursion.Point) (back, on bool) {
	_, earlier := narrate.PreviousInLecture(p.Root.Rings)
	_, later := narrate.NextInLecture(p.Root.Rings)
	lecture := m.home.Kind == document.Solution
	return !p.AtStart() || earlier && lecture, !p.Done() || later && lecture
}

// StepOver makes a whole call in one step, and shows its rings arriving as one piece.
func (m *Model) StepOver() {
	p, byLines := m.byLines()
	if !byLines || !p.AtACall() {
		m.Forward()
		return
	}
	over := p.Over()
	m.goToLine(over, false)
	if callee := over.Current(); m.line != nil && m.line.Made() == over.Made() && callee.Rings > 0 {
		m.leap = leap{rings: callee.Rings, from: m.Plan().Course.After(p.Made())}
	}
}

// GoToCall goes to the start of the call whose own move is move k.
func (m *Model) GoToCall(k uint64) {
	t := m.trace()
	if t == nil {
		return
	}
	p := recursion.Entering(t.Point.Root, k)
	if _, byLines := m.byLines(); byLines {
		m.goToLine(p, false)
	} else {
		m.Seek(p.Made())
	}
}

// report returns the judgement on the list that Recursion compares, or nil.
func (m *Model) report() *judge.Report {
	if m.Display.Activity != Recursion || m.game != nil {
		return nil
	}
	return m.home.Judgement
}

// forRecursion returns the conditions in which Recursion begins: one ring at a time.
func forRecursion(c course.Conditions) course.Conditions {
	c.Threads = 1
	return c
}
