package lesson

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// Limits on what a step does by hand.
const (
	mostActions = 100
	mostMoves   = 255
)

// A table is the stage for a scene that is worked by hand.
type table struct {
	activity activity.Tabbed
	plan     playback.Plan
	step     pack.Step
}

// What some activities can do besides.
type (
	callStepper interface{ StepOver() }
	schedulable interface{ Schedule(playback.Script) }
)

func newTable(
	shown activity.Tabbed,
	plan playback.Plan,
	scene pack.Scene,
	earlier []pack.Step,
	step pack.Step,
) (stage, error) {
	t := &table{activity: shown, plan: plan}
	for _, before := range append([]pack.Step{{Do: scene.Do}}, earlier...) {
		t.step = before
		if err := t.perform(); err != nil {
			shown.Close()
			return nil, err
		}
		shown.Land()
	}
	t.step = step
	return t, nil
}

// perform does the step's actions, or else its task.
func (t *table) perform() error {
	if task := t.step.Task; task != nil && t.step.Do == "" {
		return at("task", t.doTask(task))
	}
	return at("do", t.act(t.step.Do))
}

func (t *table) act(actions string) error {
	all := strings.Fields(actions)
	if len(all) > mostActions {
		return fmt.Errorf("a step has up to %d actions", mostActions)
	}
	for _, action := range all {
		if err := t.actOne(action); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) actOne(action string) error {
	if actor, acts := t.activity.(activity.Actor); acts {
		if known, err := actor.Act(action); known {
			return err
		}
	}
	flyer, flies := t.activity.(activity.Flyer)
	_, hasCalls := t.activity.(callStepper)
	_, schedules := t.activity.(schedulable)
	hasHand := flies && !hasCalls && !schedules
	switch move, err := solver.ParsePosition(action); {
	case action == "next":
		t.activity.Forward()
	case action == "fast":
		t.activity.SetSpeed(6)
	case action == "run" && flies:
		flyer.Land() // or this would pause it
		flyer.Toggle()
	case action == "solve" && hasHand:
		return t.reach(flyer, flyer.Puzzle().Goal)
	case hasHand && err == nil && move.Rings() == 2:
		return t.move(flyer, solver.Move{From: move.Tower(1), To: move.Tower(2)})
	default:
		return fmt.Errorf("there is no action %.30q here", action)
	}
	return nil
}

func (t *table) settled() solver.Position { return t.activity.Look().Settled }

func (t *table) move(flyer activity.Flyer, m solver.Move) error {
	m.Ring = t.settled().Top(m.From)
	if _, err := flyer.Puzzle().Apply(t.settled(), m); err != nil {
		return fmt.Errorf("the move %v%v is illegal: %w", m.From, m.To, err)
	}
	flyer.LetGo()
	flyer.Choose(m.From)
	flyer.Choose(m.To)
	return nil
}

func (t *table) doTask(task *pack.Task) error {
	flyer, flies := t.activity.(activity.Flyer)
	lab, schedules := t.activity.(schedulable)
	_, hasCalls := t.activity.(callStepper)
	switch {
	case task.Passes:
		return t.act("solution run")
	case schedules:
		lab.Schedule(playback.Script{Steps: searchFor(t.plan, task.Outcome).Schedule})
		flyer.Toggle()
		return nil
	case !flies || hasCalls:
		return errors.New("this task needs a do, for a learner who asks to be shown")
	}
	goal, err := solver.ParsePosition(task.Reach)
	if err != nil || flyer.Puzzle().To(goal).Validate() != nil {
		return fmt.Errorf("the task cannot reach %.70q", task.Reach)
	}
	return t.reach(flyer, goal)
}

// reach makes the fewest moves from wherever the rings are to a position.
func (t *table) reach(flyer activity.Flyer, goal solver.Position) error {
	solution := solver.Solve(flyer.Puzzle().From(t.settled()).To(goal))
	if solution.Len() > mostMoves {
		return fmt.Errorf("that takes more than the %d moves that a step can make by hand", mostMoves)
	}
	for m := range solution.Moves(0) {
		if err := t.move(flyer, m); err != nil {
			return err
		}
	}
	return nil
}

// verdict says how the learner's work on the step's task stands.
func (t *table) verdict() (done, lost bool) {
	task, b := t.step.Task, t.activity.Look()
	if task.Reach != "" {
		return !t.moving() && b.Settled.String() == strings.ToUpper(task.Reach), false
	}
	outcome := string(b.Frame.Ending.Outcome)
	if actor, acts := t.activity.(activity.Actor); acts {
		outcome = actor.Judge()
	}
	wanted := string(task.Outcome)
	if task.Passes {
		wanted = "passes"
	}
	return outcome == wanted, outcome != "" && outcome != wanted
}

func (t *table) shown() activity.Tabbed     { return t.activity }
func (t *table) tick(elapsed time.Duration) { t.activity.Tick(elapsed) }
func (t *table) moving() bool               { return t.activity.Moving() }
func (t *table) dress(*deck.Board)          {}

func (t *table) skip() error {
	t.activity.Land()
	return nil
}
