package lesson

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"hanoi/atc"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/model"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/search"
	"hanoi/internal/sim"
	"hanoi/solver"
)

// A stage shows one step of a scene. It begins where the earlier steps have left that.
type stage interface {
	// perform begins to show what the step has to show.
	perform() error
	tick(elapsed time.Duration)
	moving() bool
	// skip goes to the end of what is being shown.
	skip()
	snapshot() *model.Snapshot
	close()
}

// newStage returns the stage for a step.
func (l Lesson) newStage(step int) (stage, error) {
	scene, earlier := l.sceneOf(step)
	d, plan, err := scene.plan()
	if err != nil {
		return nil, err
	}
	display := model.Display{Airspace: scene.Airspace}
	switch scene.Activity {
	case "watch", "threads":
		display.ThreadChart = scene.Activity == "threads"
	case "lab":
		display.Activity = model.Lab
	case "play", "recursion", "steps":
		return newTable(scene.Activity, d, plan, earlier, l.Steps[step])
	default:
		return nil, fmt.Errorf("there is no activity %q", scene.Activity)
	}
	if scene.Find != "" {
		found := searchFor(plan, scene.Find)
		if !found.Found() {
			return nil, fmt.Errorf("no schedule ends as %s", scene.Find)
		}
		plan.Script = &playback.Script{Steps: found.Schedule, Final: true}
	}
	return newFilm(model.Slides{Document: d, Plan: plan, Display: display}, earlier, l.Steps[step])
}

// plan returns what a scene flies.
func (s Scene) plan() (document.Document, playback.Plan, error) {
	if s.Rings < 1 || s.Rings > solver.MaxRings {
		return document.Document{}, playback.Plan{}, fmt.Errorf("a scene needs 1 to %d rings", solver.MaxRings)
	}
	puzzle := solver.Classic(s.Rings, cmp.Or(s.Towers, solver.MinTowers))
	conditions := course.Normal()
	conditions.Threads = cmp.Or(s.Threads, atc.MaxThreads)
	conditions.Static = sim.Static{Lag: s.Lag, Loss: s.Loss, Seed: s.Seed}
	name, err := rule.Parse(cmp.Or(s.Rule, string(rule.ATC)))
	conditions.Rule = name
	if err := cmp.Or(err, puzzle.Validate()); err != nil {
		return document.Document{}, playback.Plan{}, err
	}
	d := document.Solve(puzzle)
	return d, playback.Plan{Course: d.Course, Part: d.Course.All(), Conditions: conditions}, nil
}

func problemOf(plan playback.Plan) search.Problem {
	return search.Problem{Config: plan.Config, AnySlot: !plan.Conditions.Rule.SlotsMatter(), Quick: true}
}

// searchFor searches a plan. A lesson's puzzles are small, so that takes some milliseconds.
func searchFor(plan playback.Plan, want atc.Outcome) search.Result {
	p := problemOf(plan)
	p.Want = want
	return search.Every(context.Background(), p)
}
