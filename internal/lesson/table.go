package lesson

import (
	"fmt"
	"strings"
	"time"

	"hanoi/internal/document"
	"hanoi/internal/model"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// A table is the stage for a scene that is worked by hand. It has a model of its
// own, so the user's game and puzzle are not touched.
type table struct {
	model *model.Model
	plan  playback.Plan
	step  Step
}

func newTable(activity string, d document.Document, plan playback.Plan, earlier []Step, step Step) (*table, error) {
	plan.Conditions.Speed = 1.5 // the learner is waiting to read on
	t := &table{model: model.New(d, plan.Part, plan.Conditions), plan: plan}
	switch activity {
	case "play":
		t.model.SetActivity(model.Play)
	case "recursion":
		t.model.SetActivity(model.Recursion)
	default:
		t.model.SetLabPage(model.StepsPage)
	}
	for _, t.step = range earlier {
		if err := t.perform(); err != nil {
			t.close()
			return nil, err
		}
		t.skip()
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
	m := t.model
	switch move, err := solver.ParsePosition(action); {
	case action == "next":
		m.Forward()
	case action == "over":
		m.StepOver()
	case action == "run":
		m.Toggle()
	case action == "solve":
		t.reach(m.Puzzle().Goal)
	case action == "fast":
		m.SetSpeed(6)
	case err == nil && move.Rings() == 2:
		before := m.Snapshot().Settled
		m.Move(move.Tower(1), move.Tower(2))
		if m.Snapshot().Settled == before {
			return fmt.Errorf("the move %s is illegal", action)
		}
	default:
		return fmt.Errorf("there is no action %q", action)
	}
	return nil
}

func (t *table) doTask(task *Task) error {
	if task.Outcome != "" {
		found := searchFor(t.plan, task.Outcome)
		t.model.Schedule(playback.Script{Steps: found.Schedule})
		t.model.Toggle()
		return nil
	}
	goal, err := solver.ParsePosition(task.Reach)
	if err != nil || goal.Rings() != t.model.Puzzle().Start.Rings() {
		return fmt.Errorf("the task cannot reach %q", task.Reach)
	}
	t.reach(goal)
	return nil
}

// reach makes the fewest moves from wherever the rings are to a position.
func (t *table) reach(goal solver.Position) {
	t.model.LetGo()
	p := solver.Puzzle{Towers: t.model.Puzzle().Towers, Start: t.model.Snapshot().Settled, Goal: goal}
	for m := range solver.Solve(p).Moves(0) {
		t.model.Move(m.From, m.To)
	}
}

// taskIsDone reports whether the learner has done the step's task.
func (t *table) taskIsDone() bool {
	s := t.model.Snapshot()
	if t.step.Task.Outcome != "" {
		return s.Frame.Ending.Outcome == t.step.Task.Outcome
	}
	return !t.moving() && s.Settled.String() == t.step.Task.Reach
}

// taskIsLost reports whether the run has ended, but not as the task asks.
func (t *table) taskIsLost() bool {
	outcome := t.model.Snapshot().Frame.Ending.Outcome
	return t.step.Task.Outcome != "" && outcome != "" && outcome != t.step.Task.Outcome
}

func (t *table) tick(elapsed time.Duration) { t.model.Tick(elapsed) }
func (t *table) moving() bool               { return t.model.Moving() }
func (t *table) skip()                      { t.model.Land() }
func (t *table) snapshot() *model.Snapshot  { return t.model.Snapshot() }
func (t *table) close()                     { t.model.Close() }
