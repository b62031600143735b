package recursion

import (
	"slices"

	"hanoi/solver"
)

// A Fault is the first call of a run that has not done its job, though it could have.
type Fault struct {
	Kind FaultKind
	At   Point // where it shows
	Call Call

	// Blamed is the step of the call that has gone wrong. It is nil if a ring was simply never moved.
	Blamed *Step
	// Earlier is the step that had put Ring where it is in the way, or nil.
	Earlier *Step
	// Suspect is the step to change, or nil. It is Earlier if Blamed makes just the move that is
	// promised, and the last if the call returns with no move at all.
	Suspect *Step

	Ring       solver.Ring  // that is misplaced or in the way, or 0
	On, Wanted solver.Tower // where it is, and where it should be
	Excuse     Excuse       // of the blamed step's callee, if the call Misleads
}

// A FaultKind says how a call has failed.
type FaultKind int

// The kinds of fault.
const (
	Misplaces  FaultKind = iota // it has returned, and Ring is not where it should be
	BreaksRule                  // it has tried an illegal move
	Misleads                    // it has asked another call for what cannot be done
	Stopped                     // the run has ended inside it, for a reason that is not the rings'
)

// Judge gives each call of a run its Task and its Mark, and returns the first fault. A run
// that keeps the promise of its root has none, whatever happens inside.
func (r Recorded) Judge(start solver.Position, promiseOf func(*Record) Promise) *Fault {
	j := judging{promiseOf: promiseOf, at: start}
	j.visit(r.First)
	if j.fault == nil || r.First.Call.Mark == Kept {
		return nil
	}
	// The steps are copied only now that all their callees have their marks.
	f := j.fault
	f.At = Start(r).along(j.faultPath)
	f.Call = j.culprit.call()
	f.Blamed = j.culprit.stepAt(j.blamed)
	f.Earlier = j.culprit.stepAt(j.earlier)
	f.Suspect = f.Blamed
	if j.blamesEarlier {
		f.Suspect = f.Earlier
	}
	if f.Blamed == nil && f.Call.Moves == 0 {
		f.Suspect = j.culprit.stepAt(len(j.culprit.steps) - 1)
	}
	return f
}

// none stands for no step.
const none = -1

func (r *Record) stepAt(at int) *Step {
	if at == none {
		return nil
	}
	return &r.steps[at]
}

// along goes to a step of the innermost call, then to a step of the call that is made there, and so on.
func (p Point) along(path []int) Point {
	for depth, at := range path {
		if depth > 0 {
			p = p.enter()
		}
		p = p.atStep(at)
	}
	return p
}

// A judging goes through a run once, in order.
type judging struct {
	promiseOf func(*Record) Promise
	at        solver.Position
	stack     []*hearing

	fault           *Fault
	faultPath       []int
	culprit         *Record
	blamed, earlier int
	blamesEarlier   bool
}

// A hearing is a call that is being gone through.
type hearing struct {
	*Record
	promise Promise
	excuse  Excuse
	missing solver.Ring // if that is the excuse
	before  solver.Position
	at      int
	movedBy [solver.MaxRings + 1]int // for each ring, the last step that left it on another tower
}

// answers reports whether the call can be blamed.
func (h *hearing) answers() bool { return h.promise.Made && h.excuse == NoExcuse }

// visit judges a call and all that it makes. It reports whether the run stops inside it.
func (j *judging) visit(r *Record) (stops bool) {
	h := &hearing{Record: r, promise: j.promiseOf(r), before: j.at}
	h.excuse, h.missing = h.promise.excuse(j.at)
	for ring := range h.movedBy {
		h.movedBy[ring] = none
	}
	r.Call.Task = h.promise.task(j.at)
	j.stack = append(j.stack, h)
	for h.at = range r.steps {
		stops = j.step(h)
	}
	if !stops {
		j.returned(h)
	}
	j.stack = j.stack[:len(j.stack)-1]
	return stops
}

func (j *judging) step(h *hearing) (stops bool) {
	step := &h.steps[h.at]
	before := j.at
	switch step.Does {
	case Calls:
		callee := step.Callee.Ref.(*Record)
		stops = j.visit(callee)
		step.Callee = callee.call()
	case Moves:
		j.at, _ = j.at.Apply(step.Move) // a run has only legal moves
	case Stops:
		j.stopped(step)
		return true
	case Nothing:
	}
	for r := solver.Ring(1); j.at != before && int(r) <= before.Rings(); r++ {
		if j.at.Tower(r) != before.Tower(r) {
			h.movedBy[r] = h.at
		}
	}
	return stops
}

func (j *judging) returned(h *hearing) {
	if !h.promise.Made {
		return
	}
	wanted, possible := h.promise.wanted(h.before)
	switch {
	case possible && j.at == wanted:
		h.Call.Mark = Kept
	case !h.answers():
		j.misled()
	default:
		h.Call.Mark = Broken
		ring := solver.Ring(wanted.Rings())
		for j.at.Tower(ring) == wanted.Tower(ring) {
			ring--
		}
		f := Fault{Kind: Misplaces, Ring: ring, On: j.at.Tower(ring), Wanted: wanted.Tower(ring)}
		if j.find(f, h, h.movedBy[ring], none) {
			h.markUnwanted(h.movedBy[ring])
		}
	}
}

// markUnwanted marks the callee of a step, if it has done as it was told.
func (h *hearing) markUnwanted(at int) {
	step := h.stepAt(at)
	if step == nil || step.Does != Calls || step.Callee.Mark != Kept {
		return
	}
	callee := step.Callee.Ref.(*Record)
	callee.Call.Mark = Unwanted
	step.Callee = callee.call()
}

func (j *judging) stopped(step *Step) {
	innermost := j.stack[len(j.stack)-1]
	if step.Illegal == nil {
		j.find(Fault{Kind: Stopped}, innermost, innermost.at, none)
		return
	}
	h := j.innermostWithPromise()
	if h == nil {
		j.find(Fault{Kind: BreaksRule}, innermost, innermost.at, none)
		return
	}
	if !h.answers() {
		j.misled()
		return
	}
	h.Call.Mark = Broken
	f := Fault{Kind: BreaksRule, Ring: inTheWay(step.Illegal)}
	if f.Ring != 0 {
		f.On = j.at.Tower(f.Ring)
	}
	earlier := h.movedBy[f.Ring]
	move := step.Illegal.Move
	isPromised := move.From == h.promise.From && move.To == h.promise.To && int(move.Ring) == h.promise.Rings
	if j.find(f, h, h.at, earlier) && isPromised && earlier != none {
		j.blamesEarlier = true
		h.markUnwanted(earlier)
	}
}

// inTheWay returns the ring that makes a move illegal, or 0.
func inTheWay(e *solver.MoveError) solver.Ring {
	switch e.Cause {
	case solver.RingTooLarge:
		return e.In.Top(e.Move.To)
	case solver.RingBuried:
		return e.In.Top(e.Move.From)
	case solver.RingElsewhere:
		return e.Move.Ring
	default:
		return 0
	}
}

func (j *judging) innermostWithPromise() *hearing {
	for _, h := range slices.Backward(j.stack) {
		if h.promise.Made {
			return h
		}
	}
	return nil
}

// misled blames the nearest caller that can be blamed, for the call that it is making.
func (j *judging) misled() {
	var callee *hearing
	for _, h := range slices.Backward(j.stack) {
		switch {
		case h.answers() && callee != nil:
			f := Fault{Kind: Misleads, Excuse: callee.excuse, Ring: callee.missing, Wanted: callee.promise.From}
			if f.Ring != 0 {
				f.On = callee.before.Tower(f.Ring)
			}
			if j.find(f, h, h.at, h.movedBy[f.Ring]) {
				h.Call.Mark = Broken
			}
			return
		case h.promise.Made:
			h.Call.Mark = Misled
			callee = h
		}
	}
}

// find keeps a fault of a call, and reports whether it is the first.
func (j *judging) find(f Fault, h *hearing, blamed, earlier int) bool {
	if j.fault != nil {
		return false
	}
	j.fault = &f
	j.culprit = h.Record
	j.blamed = blamed
	j.earlier = earlier
	for _, caller := range j.stack {
		j.faultPath = append(j.faultPath, caller.at)
	}
	return true
}
