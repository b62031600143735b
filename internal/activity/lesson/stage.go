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
	"hanoi/internal/gocode/load"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/search"
	"hanoi/solver"
)

// patience is how long a search may take. A lesson's are small, and take some milliseconds.
const patience = 10 * time.Second

// An Opener returns a new activity by its name, or false.
type Opener func(name string, start activity.Start) (activity.Tabbed, bool)

// A stage shows one step of a scene. It begins where the earlier steps have left that.
type stage interface {
	shown() activity.Tabbed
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
	scene, earlier := r.lesson.SceneOf(step)
	d, plan := planOf(scene)
	if scene.Find != "" {
		found := searchFor(plan, scene.Find)
		if !found.Found() {
			return nil, fmt.Errorf("no schedule ends as %s", scene.Find)
		}
		plan.Script = &playback.Script{Steps: found.Schedule, Final: true}
	}
	start := activity.Start{Host: activity.Alone{}, Language: r.language, Patience: patience}
	start.Options = deck.Options{Document: d, Plan: plan, Airspace: scene.Airspace}
	if scene.Level != nil {
		start.Item = &pack.Item{Kind: pack.AFunction, Level: scene.Level}
	}
	if scene.Program != "" {
		source := load.Source{Text: scene.Program}
		if _, err := load.Load(source); err != nil {
			return nil, fmt.Errorf("in the program, %w", err)
		}
		start.Document = document.OfGo("", document.Go{Source: source})
	}
	shown, _ := r.open(scene.Activity, start) // the pack has checked its name
	if scene.ByHand() {
		return newTable(shown, plan, scene, earlier, r.lesson.Steps[step])
	}
	return newFilm(shown, earlier, r.lesson.Steps[step])
}

// emptyStage stands in for one that cannot be set up.
func (r *Runner) emptyStage() stage {
	d, plan := planOf(pack.Scene{Activity: "watch", Rings: 1})
	shown, _ := r.open("watch", activity.Start{Options: deck.Options{Document: d, Plan: plan}, Host: activity.Alone{}})
	return &film{activity: shown}
}

// planOf returns what a scene flies.
func planOf(s pack.Scene) (document.Document, playback.Plan) {
	conditions := course.Normal()
	conditions.Threads = cmp.Or(s.Threads, atc.MaxThreads)
	conditions.Static = s.Static()
	conditions.Rule, _ = rule.Parse(cmp.Or(s.Rule, string(rule.ATC))) // the pack has checked it
	if s.Activity == "recursion" || s.Activity == "write" {
		conditions.Threads = cmp.Or(s.Threads, 1)
	}
	if s.ByHand() {
		conditions.Speed = 1.5 // the learner is waiting to read on
	}
	puzzle := solver.Classic(s.Rings, cmp.Or(s.Towers, solver.MinTowers))
	if goal, err := solver.ParsePosition(s.Goal); err == nil && s.Goal != "" {
		puzzle = puzzle.To(goal)
	}
	d := document.Solve(puzzle)
	plan := deck.PlanOf(d, conditions)
	plan.Virtual = !s.ByHand()
	return d, plan
}

func searchFor(plan playback.Plan, want atc.Outcome) search.Result {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	p := plan.Problem()
	p.Quick = true
	p.Want = want
	return search.Every(ctx, p)
}
