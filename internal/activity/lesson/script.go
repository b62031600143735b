// Package lesson reads the lessons' scripts, and plays them. Each step has an activity of
// its own on the stage, so the user's are not touched. docs/lessons.md describes the scripts.
package lesson

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/BurntSushi/toml"

	"hanoi/assets"
	"hanoi/atc"
)

// A Lesson is a script.
type Lesson struct {
	ID    string // under which it is remembered
	Title string
	Steps []Step `toml:"step"`
}

// mostChoices is how many answers a question can offer.
const mostChoices = 3

// A Step is a sentence or two, and what is shown with it. It is a question if it has
// choices, and a task if it has one. Then what it shows comes after the answer.
type Step struct {
	Scene *Scene // begins anew; without one, the scene of the step before goes on
	Say   string

	Do    string  // actions in a scene that is worked by hand
	Until string  // the event at which a scene that flies by itself stops
	Speed float64 // at which that is shown; by default 1
	Focus uint64  // the move that is picked out there

	Choices []Choice
	Task    *Task

	Claim map[string]string // facts that must hold at the step's end
}

// asks reports whether the step waits for the learner.
func (s Step) asks() bool { return len(s.Choices) > 0 || s.Task != nil }

// A Scene is a puzzle in an activity.
type Scene struct {
	Activity               string // watch, threads or lab, which fly; play, recursion or steps, which are worked by hand
	Rings, Towers, Threads int
	Rule                   string
	Airspace, Counters     bool // are shown

	Lag  time.Duration
	Loss float64
	Seed uint64

	// Find has a lab scene follow the shortest schedule with this outcome, which the search finds.
	Find atc.Outcome
	// Search makes the facts of a search known.
	Search bool
}

// byHand reports whether the scene is worked by hand, and does not fly by itself.
func (s Scene) byHand() bool {
	return slices.Contains([]string{"play", "recursion", "steps"}, s.Activity)
}

// A Choice is an answer to a question.
type Choice struct {
	Text, Why string
	Right     bool
}

// A Task is something for the learner to do. One of its first three fields is set.
type Task struct {
	Reach   string      // a position to bring the rings to
	Outcome atc.Outcome // to bring about, as the scheduler
	Click   string      // the fact that names the ring to click on
	Done    string      // is said afterwards
	Miss    string      // is said after a click on another ring, or another outcome
}

// All returns the lessons that the program has.
func All() (all []Lesson) {
	for _, text := range assets.Lessons() {
		l, _ := Parse(text) // the tests parse and play them all
		all = append(all, l)
	}
	return all
}

// Parse reads a script.
func Parse(text string) (l Lesson, err error) {
	meta, err := toml.Decode(text, &l)
	switch {
	case err != nil:
		return l, err
	case len(meta.Undecoded()) > 0:
		return l, fmt.Errorf("there is no key %q", meta.Undecoded()[0].String())
	case l.ID == "" || l.Title == "" || len(l.Steps) == 0 || l.Steps[0].Scene == nil:
		return l, errors.New("a lesson needs an id, a title, and a first step with a scene")
	}
	for i, s := range l.Steps {
		scene, _ := l.sceneOf(i)
		if err := s.check(scene); err != nil {
			return l, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return l, nil
}

// check reports what a step cannot have in its scene.
func (s Step) check(scene Scene) error {
	right := slices.DeleteFunc(slices.Clone(s.Choices), func(c Choice) bool { return !c.Right })
	byHand := scene.byHand()
	switch {
	case len(s.Choices) > 0 && (len(right) != 1 || s.Task != nil):
		return errors.New("a question needs exactly one right choice, and no task")
	case len(s.Choices) > mostChoices:
		return fmt.Errorf("a question has at most %d choices", mostChoices)
	case byHand && (s.Until != "" || s.Speed != 0 || s.Focus != 0):
		return fmt.Errorf("%s is worked by hand, so it has no until, speed or focus", scene.Activity)
	case !byHand && s.Do != "":
		return fmt.Errorf("%s flies by itself, so it has no do", scene.Activity)
	default:
		return nil
	}
}

// sceneOf returns the scene of a step, and the earlier steps that it has had.
func (l Lesson) sceneOf(step int) (scene Scene, earlier []Step) {
	first := step
	for l.Steps[first].Scene == nil {
		first--
	}
	return *l.Steps[first].Scene, l.Steps[first:step]
}
