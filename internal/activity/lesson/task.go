package lesson

import (
	"fmt"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/ui/keys"
	"hanoi/solver"
)

// work lets the learner do something on the stage, if a task is open there.
func (r *Runner) work(do func()) {
	v := r.now()
	t, byHand := v.stage.(*table)
	if !byHand || !v.waiting || r.step().Task == nil {
		return
	}
	do()
	done, lost := t.verdict()
	v.waiting = !done
	v.missed = lost
}

// withRings is work with the rings themselves. A function's lines are the lesson's to step through.
func (r *Runner) withRings(do func(activity.Flyer)) {
	shown := r.now().flyer()
	if _, hasCalls := shown.(callStepper); !hasCalls {
		r.work(func() { do(shown) })
	}
}

// stepOver steps over a call, in a task that has any.
func (r *Runner) stepOver() {
	if stepper, hasCalls := r.now().flyer().(callStepper); hasCalls {
		r.work(stepper.StepOver)
	}
}

// clickRing answers a task that asks for a ring.
func (r *Runner) clickRing(ring solver.Ring) {
	v, task := r.now(), r.step().Task
	if !v.waiting || task == nil || task.Click == "" || ring == 0 {
		return
	}
	v.missed = fmt.Sprint(ring) != v.facts[task.Click]
	if !v.missed {
		r.reveal()
	}
}

// typeDigit takes a digit for an answer, a ring, a flight or a tower.
func (r *Runner) typeDigit(digit int) {
	r.Answer(digit - 1)
	r.clickRing(solver.Ring(digit))
	r.withRings(func(f activity.Flyer) { f.TypeDigit(digit) })
}

// Keys implements activity.Activity. Whichever pair of keys a remote sends, it turns the pages.
func (r *Runner) Keys() []keys.Command {
	choose := func(t solver.Tower) { r.withRings(func(f activity.Flyer) { f.Choose(t) }) }
	return []keys.Command{
		keys.Row("A step forward, back", keys.Named(fyne.KeyPageDown, r.Next), keys.Named(fyne.KeyPageUp, r.Back)),
		keys.Row("A step back, forward", keys.Named(fyne.KeyLeft, r.Back), keys.Named(fyne.KeyRight, r.Next)),
		activity.Remote(r.Next, r.Back),
		keys.Row("A step forward", keys.Char(" ", r.Next)),
		keys.Row("An answer, a ring or a move", keys.Digits(r.typeDigit)...),
		keys.Row("Take a ring, then put it down", keys.Towers(choose)...),
		keys.Row("Undo", keys.Char("u", func() { r.withRings(activity.Flyer.Back) })),
		keys.Row("Step over a call", keys.Named(fyne.KeyF10, r.stepOver)),
		keys.Row("Leave the lesson", keys.Named(fyne.KeyEscape, r.host.LeaveLesson)),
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
