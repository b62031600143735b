package lesson

import (
	"fmt"
	"time"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
)

// A Host is all that a lesson knows of the window.
type Host interface {
	Results() store.Results
	KeepResults(store.Results)
	// LeaveLesson goes back to what was open before.
	LeaveLesson()
}

// A Runner plays a lesson. It is an activity.Activity.
type Runner struct {
	lesson   Lesson
	language recursion.Language
	open     Opener
	host     Host

	// visits has one for each step up to the present one. Each keeps its stage, so
	// that going back shows exactly what was left.
	visits []*visit
}

// A visit is the playing of one step.
type visit struct {
	stage
	facts Facts // of the step's end
	err   error // that is in the script

	waiting bool // the step's question or task is waiting for the learner
	chosen  int  // the learner's answer, or -1
	missed  bool // a wrong ring has been clicked, or the run has ended in another way
}

// Start begins a lesson, which shows any code in a language.
func Start(l Lesson, language recursion.Language, open Opener, host Host) *Runner {
	r := &Runner{lesson: l, language: language, open: open, host: host}
	r.enter(0)
	return r
}

func (r *Runner) place() int  { return len(r.visits) - 1 }
func (r *Runner) step() Step  { return r.lesson.Steps[r.place()] }
func (r *Runner) now() *visit { return r.visits[r.place()] }
func (r *Runner) scene() Scene {
	scene, _ := r.lesson.sceneOf(r.place())
	return scene
}

// leave ends the steps from one on.
func (r *Runner) leave(step int) {
	for _, v := range r.visits[step:] {
		v.flyer().Close()
	}
	r.visits = r.visits[:step]
}

// enter begins a step.
func (r *Runner) enter(step int) {
	r.leave(step)
	v := &visit{waiting: r.lesson.Steps[step].asks(), chosen: -1}
	r.visits = append(r.visits, v)
	v.facts, v.err = r.rehearse()
	if v.err != nil {
		v.stage = r.emptyStage()
		v.waiting = false
		return
	}
	v.stage, _ = r.newStage(step) // it has been rehearsed
	if !v.waiting {
		v.err = v.perform()
	}
}

// rehearse runs the step to its end out of sight, to learn its facts.
func (r *Runner) rehearse() (Facts, error) {
	rehearsal, err := r.newStage(r.place())
	if err != nil {
		return nil, err
	}
	defer rehearsal.flyer().Close()
	if err := rehearsal.perform(); err != nil {
		return nil, err
	}
	if err := rehearsal.skip(); err != nil {
		return nil, err
	}
	facts := factsOf(rehearsal)
	if r.scene().Search {
		facts.addSearch(r.scene())
	}
	return facts, nil
}

// emptyStage stands in for one that cannot be set up.
func (r *Runner) emptyStage() stage {
	d, plan, _ := Scene{Rings: 1}.plan()
	shown, _ := r.open("watch", activity.Start{Options: deck.Options{Document: d, Plan: plan}, Host: activity.Alone{}})
	return &film{shown: shown.(activity.Flyer)}
}

// Err returns what is wrong with the present step of the script, if anything.
func (r *Runner) Err() error {
	if err := r.now().err; err != nil {
		return fmt.Errorf("step %d of “%s”: %w", r.place()+1, r.lesson.Title, err)
	}
	return nil
}

// AtEnd reports whether the last step has been reached, and has nothing more to ask.
func (r *Runner) AtEnd() bool { return r.place() == len(r.lesson.Steps)-1 && !r.now().waiting }

// Next shows the answer or does the task, if that is still open, and otherwise goes on.
func (r *Runner) Next() {
	switch v := r.now(); {
	case v.err != nil:
	case v.waiting:
		r.reveal()
	case r.AtEnd():
		r.host.LeaveLesson()
	default:
		_ = v.skip() // it has been rehearsed
		r.enter(r.place() + 1)
	}
}

// Back goes to the end of the step before. From an answer or a miss it goes to the question.
func (r *Runner) Back() {
	switch {
	case r.answered() || r.now().missed:
		r.enter(r.place())
	case r.place() > 0:
		r.leave(r.place())
	}
}

// answered reports whether the step has asked something, and that is settled.
func (r *Runner) answered() bool { return !r.now().waiting && r.step().asks() && r.now().err == nil }

func (r *Runner) reveal() {
	if r.scene().byHand() && r.step().Do != "" {
		r.enter(r.place()) // its actions begin where the step does, whatever the learner has tried
	}
	v := r.now()
	v.waiting = false
	v.err = v.perform()
}

// Answer chooses an answer, counted from 0.
func (r *Runner) Answer(choice int) {
	if r.now().waiting && choice >= 0 && choice < len(r.step().Choices) {
		r.reveal()
		r.now().chosen = choice
	}
}

// Moving implements activity.Activity.
func (r *Runner) Moving() bool { return r.now().moving() }

// Tick implements activity.Activity.
func (r *Runner) Tick(elapsed time.Duration) {
	if r.Moving() {
		r.now().tick(elapsed)
		r.work(func() {}) // the task may be done, now that the rings have landed
	}
}

// Motion implements activity.Activity. A picture that stands still has no messages on their way.
func (r *Runner) Motion() deck.Motion {
	m := r.now().flyer().Motion()
	if !r.Moving() {
		m.Messages = nil
	}
	return m
}

// Suspend and Resume have nothing to do: a lesson is in view for as long as it is open.
func (r *Runner) Suspend() {}
func (r *Runner) Resume()  {}

// Close implements activity.Activity. Nothing that a lesson flies is the user's run.
func (r *Runner) Close() atc.Frame {
	for _, v := range r.visits {
		v.flyer().Close()
	}
	return atc.Frame{}
}

// AtStake implements activity.Activity.
func (r *Runner) AtStake(document.Document) narrate.Question { return narrate.LeaveLesson() }

// Report ticks the lesson once its last step is reached.
func (r *Runner) Report() {
	if results := r.host.Results(); r.AtEnd() && !results.IsDone(r.lesson.ID) {
		r.host.KeepResults(results.WithDone(r.lesson.ID))
	}
}
