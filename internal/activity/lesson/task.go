package lesson

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/ui/keys"
	"hanoi/solver"
)

// work lets the learner do something on the stage, if a task is open there.
func (r *Runner) work(do func()) {
	v := r.now
	t, byHand := v.stage.(*table)
	if !byHand || !v.waiting || r.step().Task == nil {
		return
	}
	do()
	done, lost := t.verdict()
	v.waiting = !done
	v.missed = lost
}

// demonstration returns the actions that do the step's task. A remote makes one for each press.
func (r *Runner) demonstration() []string {
	if r.step().Task == nil {
		return nil
	}
	return strings.Fields(r.step().Do)
}

// demonstrate shows the step after some of those actions, of which the last is seen to happen.
func (r *Runner) demonstrate(count int) {
	v, actions := r.now, r.demonstration()
	r.setStage()
	t, isSet := v.stage.(*table)
	if !isSet {
		return
	}
	for _, action := range actions[:count] {
		t.activity.Land()
		v.err = cmp.Or(v.err, t.actOne(action))
	}
	v.made, v.waiting, v.missed = count, count < len(actions), false
}

// byLearner is work that the learner has asked for. A remote then begins its demonstration anew.
func (r *Runner) byLearner(do func()) {
	r.work(func() {
		r.now.made = 0
		do()
	})
}

// withRings is work with the rings themselves. A function's lines are not worked in that way.
func (r *Runner) withRings(do func(activity.Flyer)) {
	shown := r.now.shown()
	_, hasCalls := shown.(callStepper)
	if flyer, flies := shown.(activity.Flyer); flies && !hasCalls && !r.isReached() {
		r.byLearner(func() { do(flyer) })
	}
}

// isReached reports whether the moves so far lead to the task's position, so that one more would spoil it.
func (r *Runner) isReached() bool {
	task := r.step().Task
	return task != nil && strings.EqualFold(task.Reach, r.now.shown().Look().Settled.String())
}

// act has the learner do one of the actions of a script, if the activity has it.
func (r *Runner) act(action string) {
	if actor, acts := r.now.shown().(activity.Actor); acts {
		r.byLearner(func() { _, _ = actor.Act(action) }) // one that cannot be done does nothing
	}
}

// clickRing answers a task that asks for a ring.
func (r *Runner) clickRing(ring solver.Ring) {
	v, task := r.now, r.step().Task
	if !v.waiting || task == nil || task.Click == "" || ring == 0 {
		return
	}
	v.missed = fmt.Sprint(ring) != v.facts[task.Click]
	if !v.missed {
		r.Reveal()
	}
}

// clickRow is clickRing for a row of the line.
func (r *Runner) clickRow(row int) {
	frame := r.Motion().Frame
	if line := frame.Line(); row < len(line) {
		r.clickRing(line[row].Move.Ring)
	}
}

// typeDigit takes a digit for an answer, a ring, a flight, a tower or a goroutine.
func (r *Runner) typeDigit(digit int) {
	r.Answer(digit - 1)
	r.clickRing(solver.Ring(digit))
	r.withRings(func(f activity.Flyer) { f.TypeDigit(digit) })
	r.act(fmt.Sprint(digit))
}

// Keys implements activity.Activity. Whichever pair of keys a remote sends, it turns the pages.
func (r *Runner) Keys() []keys.Command {
	choose := func(t solver.Tower) { r.withRings(func(f activity.Flyer) { f.Choose(t) }) }
	return []keys.Command{
		keys.Row("A step forward, back", keys.Named(fyne.KeyPageDown, r.Forward), keys.Named(fyne.KeyPageUp, r.Back)),
		keys.Row("A step back, forward", keys.Named(fyne.KeyLeft, r.Back), keys.Named(fyne.KeyRight, r.Forward)),
		activity.Remote(r.Forward, r.Back),
		keys.Row("A step forward", keys.Char(" ", r.Forward)),
		keys.Row("An answer, a ring, a move or a goroutine", keys.Digits(r.typeDigit)...),
		keys.Row("Take a ring, then put it down", keys.Towers(choose)...),
		keys.Row("Undo", keys.Char("u", func() { r.withRings(activity.Flyer.Back) })),
		keys.Row("Step over a call", keys.Named(fyne.KeyF10, func() { r.act("over") })),
		keys.Row("Leave the lesson; its place is kept", keys.Named(fyne.KeyEscape, r.host.ShowPath)),
	}
}

// A pointer is the mouse in a lesson's sky. It picks nothing out, as that would give answers away.
type pointer struct{ runner *Runner }

func (p pointer) Press(t solver.Tower, ring solver.Ring) {
	p.runner.clickRing(ring)
	p.runner.withRings(func(f activity.Flyer) { f.Press(t, ring) })
}

func (p pointer) Drop(t solver.Tower, at flight.Point) {
	p.runner.withRings(func(f activity.Flyer) { f.Drop(t, at) })
}

func (p pointer) Release()              { p.runner.withRings(activity.Flyer.Release) }
func (p pointer) LetGo()                { p.runner.withRings(activity.Flyer.LetGo) }
func (pointer) PointAtRing(solver.Ring) {}
func (pointer) PointAtControlTower()    {}
func (pointer) PointAway()              {}
