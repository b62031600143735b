package lesson

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/search"
	"hanoi/internal/sim"
	"hanoi/solver"
)

// An Opener returns a new activity by its name, or false.
type Opener func(name string, start activity.Start) (activity.Tabbed, bool)

// A stage shows one step of a scene. It begins where the earlier steps have left that.
type stage interface {
	flyer() activity.Flyer
	// perform begins to show what the step has to show.
	perform() error
	tick(elapsed time.Duration)
	moving() bool
	// skip goes to the end of what is being shown.
	skip() error
	// dress adds to a board what the step points out.
	dress(*deck.Board)
}

// newStage returns the stage for a step.
func (r *Runner) newStage(step int) (stage, error) {
	scene, earlier := r.lesson.sceneOf(step)
	d, plan, err := scene.plan()
	if err != nil {
		return nil, err
	}
	if scene.Find != "" {
		found := searchFor(plan, scene.Find)
		if !found.Found() {
			return nil, fmt.Errorf("no schedule ends as %s", scene.Find)
		}
		plan.Script = &playback.Script{Steps: found.Schedule, Final: true}
	}
	start := activity.Start{Host: activity.Alone{}, Language: r.language}
	start.Options = deck.Options{Document: d, Plan: plan, Airspace: scene.Airspace}
	shown, _ := r.open(scene.Activity, start)
	flyer, known := shown.(activity.Flyer)
	switch {
	case !known:
		return nil, fmt.Errorf("there is no activity %q", scene.Activity)
	case scene.byHand():
		return newTable(flyer, plan, earlier, r.lesson.Steps[step])
	default:
		return newFilm(flyer, earlier, r.lesson.Steps[step])
	}
}

// plan returns what a scene flies.
func (s Scene) plan() (document.Document, playback.Plan, error) {
	if s.Rings < 1 || s.Rings > solver.MaxRings {
		return document.Document{}, playback.Plan{}, fmt.Errorf("a scene needs 1 to %d rings", solver.MaxRings)
	}
	towers := cmp.Or(s.Towers, solver.MinTowers)
	if towers < solver.MinTowers || towers > solver.MaxTowers {
		err := fmt.Errorf("a scene needs %d to %d towers", solver.MinTowers, solver.MaxTowers)
		return document.Document{}, playback.Plan{}, err
	}
	name, err := rule.Parse(cmp.Or(s.Rule, string(rule.ATC)))
	if err != nil {
		return document.Document{}, playback.Plan{}, err
	}
	conditions := course.Normal()
	conditions.Threads = cmp.Or(s.Threads, atc.MaxThreads)
	conditions.Static = sim.Static{Lag: s.Lag, Loss: s.Loss, Seed: s.Seed}
	conditions.Rule = name
	if s.byHand() {
		conditions.Speed = 1.5 // the learner is waiting to read on
	}
	d := document.Solve(solver.Classic(s.Rings, towers))
	plan := deck.PlanOf(d, conditions)
	plan.Virtual = !s.byHand()
	return d, plan, nil
}

// searchFor searches a plan. A lesson's puzzles are small, so that takes some milliseconds.
func searchFor(plan playback.Plan, want atc.Outcome) search.Result {
	p := plan.Problem()
	p.Quick = true
	p.Want = want
	return search.Every(context.Background(), p)
}
