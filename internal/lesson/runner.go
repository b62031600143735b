package lesson

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// A Runner plays a lesson. It belongs to one goroutine.
type Runner struct {
	lesson   Lesson
	language recursion.Language
	step     int
	stage    stage
	facts    Facts // of the step's end
	err      error

	open   bool // the step's question or task is waiting for the learner
	chosen int  // the learner's answer, or -1
	missed bool // a wrong ring has been clicked, or the run has ended in another way

	// Each step's last picture is kept, so that going back shows exactly that.
	past    []*model.Snapshot
	looking *model.Snapshot // the one that has been gone back to, or nil
}

// Start begins a lesson, which shows any code in a language.
func Start(l Lesson, language recursion.Language) *Runner {
	r := &Runner{lesson: l, language: language}
	r.enter(0)
	return r
}

// enter begins a step.
func (r *Runner) enter(step int) {
	r.Close()
	r.step = step
	r.looking = nil
	r.open = r.lesson.Steps[step].asks()
	r.chosen = -1
	r.missed = false
	r.err = r.rehearse()
	if r.err == nil {
		r.stage, r.err = r.lesson.newStage(step)
	}
	if r.err == nil && !r.open {
		r.err = r.stage.perform()
	}
}

// rehearse runs the step to its end out of sight, to learn its facts.
func (r *Runner) rehearse() error {
	rehearsal, err := r.lesson.newStage(r.step)
	if err != nil {
		return err
	}
	defer rehearsal.close()
	if err := rehearsal.perform(); err != nil {
		return err
	}
	rehearsal.skip()
	r.facts = factsOf(rehearsal.snapshot())
	r.facts.addLines(r.language)
	if scene, _ := r.lesson.sceneOf(r.step); scene.Search {
		r.facts.addSearch(scene)
	}
	return nil
}

// Err returns what is wrong with the present step of the script, if anything.
func (r *Runner) Err() error {
	if r.err != nil {
		return fmt.Errorf("step %d of “%s”: %w", r.step+1, r.lesson.Title, r.err)
	}
	return nil
}

// Close ends whatever flies.
func (r *Runner) Close() {
	if r.stage != nil {
		r.stage.close()
		r.stage = nil
	}
}

// Lesson returns what is being played.
func (r *Runner) Lesson() Lesson { return r.lesson }

// AtEnd reports whether the last step has been reached, and has nothing more to ask.
func (r *Runner) AtEnd() bool { return r.step == len(r.lesson.Steps)-1 && !r.open }

// Next shows the answer or does the task, if that is still open, and otherwise goes on.
func (r *Runner) Next() {
	switch {
	case r.err != nil:
	case r.open:
		r.reveal()
	case r.AtEnd():
	case r.looking != nil:
		r.enter(r.step + 1)
	default:
		r.stage.skip()
		r.past = append(r.past[:r.step], r.Snapshot())
		r.enter(r.step + 1)
	}
}

// Back goes to the end of the step before. From an answer or a miss it goes to the question.
func (r *Runner) Back() {
	switch {
	case r.answered() || r.missed:
		r.enter(r.step)
	case r.step > 0:
		r.Close()
		r.step--
		r.looking = r.past[r.step]
		r.open = false
	}
}

// answered reports whether the step has asked something, and that is settled.
func (r *Runner) answered() bool { return !r.open && r.lesson.Steps[r.step].asks() }

func (r *Runner) reveal() {
	r.open = false
	if _, byHand := r.stage.(*table); byHand && r.lesson.Steps[r.step].Do != "" {
		r.enter(r.step) // its actions begin where the step does, whatever the learner has tried
		r.open = false
	}
	r.err = r.stage.perform()
}

// Answer chooses an answer, counted from 0.
func (r *Runner) Answer(choice int) {
	if r.open && choice >= 0 && choice < len(r.lesson.Steps[r.step].Choices) {
		r.reveal()
		r.chosen = choice
	}
}

// Work lets the learner do something with the model of a task, if one is open.
func (r *Runner) Work(do func(*model.Model)) {
	if t, byHand := r.stage.(*table); byHand && r.open && t.step.Task != nil {
		do(t.model)
		r.open = !t.taskIsDone()
		r.missed = t.taskIsLost()
	}
}

// Undo takes back the learner's last move or step. The function's lines are the lesson's to step through.
func (r *Runner) Undo() {
	r.Work(func(m *model.Model) {
		if m.Display.Activity != model.Recursion {
			m.Back()
		}
	})
}

// ClickRing answers a task that asks for a ring.
func (r *Runner) ClickRing(ring solver.Ring) {
	task := r.lesson.Steps[r.step].Task
	if !r.open || task == nil || task.Click == "" || ring == 0 {
		return
	}
	r.missed = fmt.Sprint(ring) != r.facts[task.Click]
	if !r.missed {
		r.reveal()
	}
}

// Moving reports whether Tick has to be called.
func (r *Runner) Moving() bool { return r.stage != nil && r.stage.moving() }

// Tick moves the picture on by some time.
func (r *Runner) Tick(elapsed time.Duration) {
	if r.Moving() {
		r.stage.tick(elapsed)
		r.Work(func(*model.Model) {}) // the task may be done, now that the rings have landed
	}
}

// Snapshot returns what there is to show now.
func (r *Runner) Snapshot() *model.Snapshot {
	if r.looking != nil {
		return r.looking
	}
	if r.err != nil {
		return r.mistake()
	}
	s := r.stage.snapshot().ForSlide()
	s.Language = r.language
	s.Page = r.page(s)
	s.Caption = r.caption(s)
	return s
}

// mistake returns a page that names what is wrong with the script, for whoever has just changed it.
func (r *Runner) mistake() *model.Snapshot {
	d := document.Solve(solver.Classic(1, solver.MinTowers))
	m := model.New(d, d.Course.All(), course.Normal())
	defer m.Close()
	s := m.Snapshot().ForSlide()
	s.Page = &model.Page{
		Title: r.lesson.Title, Step: r.step + 1, Steps: len(r.lesson.Steps),
		Text: "There is a mistake in " + r.Err().Error(), Chosen: -1, Right: -1,
	}
	return s
}

// caption returns as much of an activity's own caption as helps the lesson.
func (r *Runner) caption(s *model.Snapshot) narrate.Caption {
	switch {
	case s.Caption.Alarm && s.Activity == model.Lab:
		return narrate.Caption{Title: s.Caption.Title, Alarm: true} // the lesson gives the reason
	case s.Caption.Alarm:
		return s.Caption
	case s.Page.Open && s.Page.IsTask && s.Activity == model.Play:
		return s.Caption // it says how to move a ring, and why one cannot
	case s.Activity == model.Lab && s.Bench == nil:
		return s.Caption // it names the rule
	case s.Activity == model.Recursion && len(s.Page.Choices) == 0:
		return narrate.Caption{Title: s.Caption.Title} // under a question, it would give the answer away
	default:
		return narrate.Caption{}
	}
}

// Facts returns the figures of what is shown, with those of the scene's search.
func (r *Runner) Facts() Facts {
	facts := factsOf(r.Snapshot())
	if scene, _ := r.lesson.sceneOf(r.step); scene.Search {
		facts.addSearch(scene)
	}
	return facts
}

func (r *Runner) page(s *model.Snapshot) *model.Page {
	step := r.lesson.Steps[r.step]
	p := &model.Page{
		Title: r.lesson.Title, Step: r.step + 1, Steps: len(r.lesson.Steps),
		Text: r.facts.fill(step.Say), Open: r.open, IsTask: step.Task != nil, Chosen: r.chosen,
		HasEarlier: r.step > 0 || r.answered() || r.missed,
		Right:      slices.IndexFunc(step.Choices, func(c Choice) bool { return c.Right }),
	}
	for _, c := range step.Choices {
		p.Choices = append(p.Choices, r.facts.fill(c.Text))
	}
	switch {
	case r.missed && r.open:
		p.Reply = r.facts.fill(step.Task.Miss)
	case r.open:
	case step.Task != nil && !r.Moving():
		own := maps.Clone(r.facts) // the learner's way may not be the rehearsed one
		maps.Copy(own, factsOf(s))
		p.Reply = own.fill(step.Task.Done)
	case p.Right < 0:
	case r.chosen == p.Right:
		p.Reply = "That is right. " + r.facts.fill(step.Choices[p.Right].Why)
	case r.chosen < 0:
		p.Reply = r.facts.fill(step.Choices[p.Right].Why)
	default:
		p.Reply = "Not quite. " + r.facts.fill(step.Choices[r.chosen].Why)
	}
	return p
}
