package lesson

import (
	"fmt"
	"strings"
	"time"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// A table is the stage for a scene that is worked by hand.
type table struct {
	shown activity.Flyer
	plan  playback.Plan
	step  Step
}

// What some activities can do besides.
type (
	callStepper interface{ StepOver() }
	schedulable interface{ Schedule(playback.Script) }
)

func newTable(shown activity.Flyer, plan playback.Plan, earlier []Step, step Step) (*table, error) {
	t := &table{shown: shown, plan: plan}
	for _, t.step = range earlier {
		if err := t.perform(); err != nil {
			shown.Close()
			return nil, err
		}
		shown.Land()
	}
	t.step = step
	return t, nil
}

// perform does the step's actions, and its task if the learner has not.
func (t *table) perform() error {
	if task := t.step.Task; task != nil && t.step.Do == "" {
		return t.doTask(task)
	}
	for action := range strings.FieldsSeq(t.step.Do) {
		if err := t.act(action); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) act(action string) error {
	stepper, hasCalls := t.shown.(callStepper)
	switch move, err := solver.ParsePosition(action); {
	case action == "next":
		t.shown.Forward()
	case action == "over" && hasCalls:
		stepper.StepOver()
	case action == "run":
		t.shown.Toggle()
	case action == "solve":
		t.reach(t.shown.Puzzle().Goal)
	case action == "fast":
		t.shown.SetSpeed(6)
	case err == nil && move.Rings() == 2:
		before := t.settled()
		t.move(move.Tower(1), move.Tower(2))
		if t.settled() == before {
			return fmt.Errorf("the move %s is illegal", action)
		}
	default:
		return fmt.Errorf("there is no action %q", action)
	}
	return nil
}

func (t *table) settled() solver.Position { return t.shown.Look().Settled }

func (t *table) move(from, to solver.Tower) {
	t.shown.LetGo()
	t.shown.Choose(from)
	t.shown.Choose(to)
}

func (t *table) doTask(task *Task) error {
	if lab, canSchedule := t.shown.(schedulable); canSchedule && task.Outcome != "" {
		lab.Schedule(playback.Script{Steps: searchFor(t.plan, task.Outcome).Schedule})
		t.shown.Toggle()
		return nil
	}
	goal, err := solver.ParsePosition(task.Reach)
	if err != nil || t.shown.Puzzle().To(goal).Validate() != nil {
		return fmt.Errorf("the task cannot reach %q", task.Reach)
	}
	t.reach(goal)
	return nil
}

// reach makes the fewest moves from wherever the rings are to a position.
func (t *table) reach(goal solver.Position) {
	for m := range solver.Solve(t.shown.Puzzle().From(t.settled()).To(goal)).Moves(0) {
		t.move(m.From, m.To)
	}
}

// verdict says how the learner's work on the step's task stands.
func (t *table) verdict() (done, lost bool) {
	b := t.shown.Look()
	want, outcome := t.step.Task.Outcome, b.Frame.Ending.Outcome
	if want != "" {
		return outcome == want, outcome != "" && outcome != want
	}
	return !t.moving() && b.Settled.String() == t.step.Task.Reach, false
}

func (t *table) flyer() activity.Flyer      { return t.shown }
func (t *table) tick(elapsed time.Duration) { t.shown.Tick(elapsed) }
func (t *table) moving() bool               { return t.shown.Moving() }
func (t *table) dress(*deck.Board)          {}

func (t *table) skip() error {
	t.shown.Land()
	return nil
}
