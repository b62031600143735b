// Package lesson plays a lesson's script. Each step has an activity of its own on
// the stage, so the user's are not touched. docs/packs.md describes the scripts.
package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"hanoi/atc"
	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
)

// A Host is all that a lesson knows of the window.
type Host interface {
	Results() store.Results
	KeepResults(store.Results)
	Work(name string) store.Piece
	KeepWork(name string, p store.Piece)
	KeepLanguage(recursion.Language)
	// ShowPath leaves the lesson for the path, and OpenLesson for the lesson with an id in the same pack.
	ShowPath()
	OpenLesson(after *pack.Lesson, id string)
}

// A Runner plays a lesson that has been rehearsed. It is an activity.Activity.
type Runner struct {
	lesson   *pack.Lesson
	language recursion.Language
	open     Opener
	host     Host
	now      *visit
	earlier  func() // goes back to the lesson that a remote has come from; or nil
}

// A visit is the playing of one step.
type visit struct {
	stage
	place int
	facts Facts // of the step's end
	err   error // that is in the script

	waiting bool  // the step's question or task is waiting for the learner
	chosen  int   // the learner's last answer, or -1
	wrong   []int // those that have been wrong
	made    int   // how many of the task's actions a remote has made
	missed  bool  // a wrong ring has been clicked, or the run has ended in another way
}

// Start opens a lesson where the learner has left it. It shows any function in a language.
func Start(l *pack.Lesson, language recursion.Language, open Opener, host Host) *Runner {
	r := &Runner{lesson: l, language: language, open: open, host: host}
	place, _ := strconv.Atoi(host.Work(l.Name).Text) // with none, it is the first
	r.enter(max(0, min(place, len(l.Steps)-1)))
	return r
}

// At returns a lesson at the start of one step, counted from 0, to be looked at and closed.
func At(l *pack.Lesson, step int, language recursion.Language, open Opener) *Runner {
	r := &Runner{lesson: l, language: language, open: open}
	r.enter(step)
	return r
}

// Follow begins the lesson as the next part of a lecture. Back from its first step calls a function.
func (r *Runner) Follow(earlier func()) {
	r.earlier = earlier
	r.enter(0)
}

// ToEnd goes to the end of the last step.
func (r *Runner) ToEnd() {
	r.enter(len(r.lesson.Steps) - 1)
	r.Settle()
}

func (r *Runner) step() pack.Step { return r.lesson.Steps[r.now.place] }

func (r *Runner) scene() pack.Scene {
	scene, _ := r.lesson.SceneOf(r.now.place)
	return scene
}

// enter begins a step.
func (r *Runner) enter(place int) {
	r.Close()
	v := &visit{place: place, waiting: r.lesson.Steps[place].Asks(), chosen: -1}
	r.now = v
	v.facts, v.err = r.rehearse()
	if v.err != nil {
		v.stage = r.emptyStage()
		v.waiting = false
		return
	}
	r.setStage()
	// A task in a film is about what it comes to, so that is shown first.
	if v.err == nil && (!v.waiting || r.step().Task != nil && !r.scene().ByHand()) {
		v.err = v.perform()
	}
}

// setStage puts the step's activity as it is at its start.
func (r *Runner) setStage() {
	r.Close()
	r.now.stage, r.now.err = r.newStage(r.now.place)
	if r.now.err != nil { // it has been rehearsed, but a search can run out of time
		r.now.stage = r.emptyStage()
		r.now.waiting = false
	}
}

// Err returns what is wrong with the present step of the script, if anything.
func (r *Runner) Err() error {
	if err := r.now.err; err != nil {
		return fmt.Errorf("step %d of “%s”: %w", r.now.place+1, r.lesson.Title, err)
	}
	return nil
}

// AtEnd reports whether the last step has been reached, and has nothing more to ask.
func (r *Runner) AtEnd() bool { return r.now.place == len(r.lesson.Steps)-1 && !r.now.waiting }

// Next goes to the next step, or from the last to the path.
func (r *Runner) Next() {
	switch {
	case r.now.waiting:
	case r.AtEnd():
		r.host.ShowPath()
	default:
		r.enter(r.now.place + 1)
	}
}

// Forward is what a remote does: it shows the answer if that is still open, and otherwise goes on.
// At the end it goes on to the lesson that follows in a lecture, or stays.
func (r *Runner) Forward() {
	switch {
	case r.now.waiting && len(r.demonstration()) > 1:
		r.demonstrate(r.now.made + 1)
	case r.now.waiting:
		r.Reveal()
	case !r.AtEnd():
		r.Next()
	case r.lesson.Then != "":
		r.host.OpenLesson(r.lesson, r.lesson.Then)
	}
}

// Back goes to the end of the step before. From an answer or a miss it goes to the question.
func (r *Runner) Back() {
	v := r.now
	switch {
	case r.answered() && len(r.demonstration()) > 1:
		r.demonstrate(len(r.demonstration()) - 1)
	case v.made > 0:
		r.demonstrate(v.made - 1)
	case r.answered() || v.missed:
		r.enter(v.place)
	case v.place > 0:
		r.enter(v.place - 1)
		r.Settle()
	case r.earlier != nil:
		r.earlier()
	}
}

// Settle shows the step as it is at its end.
func (r *Runner) Settle() {
	if r.now.waiting {
		r.Reveal()
	}
	r.Land()
}

// Land goes at once to the end of what is being shown.
func (r *Runner) Land() {
	_ = r.now.skip() // it has been rehearsed
}

// answered reports whether the step has asked something, and that is settled.
func (r *Runner) answered() bool { return !r.now.waiting && r.step().Asks() && r.now.err == nil }

// Reveal shows the answer, or does the task.
func (r *Runner) Reveal() {
	v := r.now
	if !v.waiting {
		return
	}
	// Actions begin where the step does, whatever the learner has tried. Only a position is reached from anywhere.
	if task := r.step().Task; r.scene().ByHand() && (task == nil || task.Reach == "" || r.step().Do != "") {
		r.setStage()
	}
	v.waiting, v.missed, v.chosen = false, false, -1
	v.err = cmp.Or(v.err, v.perform())
}

// Answer chooses an answer, counted from 0. A wrong one is played out if it can be, and the question stays open.
func (r *Runner) Answer(choice int) {
	v, choices := r.now, r.step().Choices
	if !v.waiting || choice < 0 || choice >= len(choices) {
		return
	}
	if choices[choice].Right {
		r.Reveal()
	} else if !slices.Contains(v.wrong, choice) {
		v.wrong = append(v.wrong, choice)
	}
	v.chosen = choice
	if v.waiting && r.scene().ByHand() {
		r.setStage()
		if t, isSet := v.stage.(*table); isSet {
			v.err = t.act(choices[choice].Do)
		}
	}
}

// SetLanguage shows the step again, with any function in another language.
func (r *Runner) SetLanguage(l recursion.Language) {
	r.language = l
	r.host.KeepLanguage(l)
	r.enter(r.now.place)
}

// Moving implements activity.Activity.
func (r *Runner) Moving() bool { return r.now.moving() }

// Tick implements activity.Activity.
func (r *Runner) Tick(elapsed time.Duration) {
	if r.Moving() {
		r.now.tick(elapsed)
		r.work(func() {}) // the task may be done, now that the rings have landed
	}
}

// Motion implements activity.Activity. A picture that stands still has no messages on their way.
func (r *Runner) Motion() deck.Motion {
	m := r.now.shown().Motion()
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
	if r.now != nil && r.now.stage != nil {
		r.now.shown().Close()
	}
	return atc.Frame{}
}

// AtStake has nothing to ask, since the place is kept.
func (r *Runner) AtStake(document.Document) narrate.Question { return narrate.Question{} }

// Report keeps the place, and ticks the lesson once its last step is reached. It then begins anew the next time.
func (r *Runner) Report() {
	if !r.AtEnd() {
		r.host.KeepWork(r.lesson.Name, store.Piece{Text: strconv.Itoa(r.now.place)})
		return
	}
	r.host.KeepWork(r.lesson.Name, store.Piece{})
	if results := r.host.Results(); !results.IsDone(r.lesson.Name) {
		r.host.KeepResults(results.WithDone(r.lesson.Name))
	}
}
