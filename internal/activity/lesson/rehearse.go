package lesson

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanoi/internal/pack"
)

// A Flaw is a mistake in a script that shows when it is played.
type Flaw struct {
	Key     string // within the lesson, such as "step.2.do"
	Message string
}

// A keyedError is one that belongs to a key of a step.
type keyedError struct {
	key string
	error
}

func at(key string, err error) error {
	if err == nil {
		return nil
	}
	return keyedError{key, err}
}

// Rehearse plays each step of a lesson out of sight, and returns its flaws. It may be called from any goroutine.
func Rehearse(ctx context.Context, l *pack.Lesson, open Opener) []Flaw {
	var flaws []Flaw
	broken := false // an earlier step of the scene is, so the later ones cannot be played
	for place, step := range l.Steps {
		if broken && step.Scene == nil || ctx.Err() != nil {
			continue
		}
		r := &Runner{lesson: l, open: open, now: &visit{place: place}}
		facts, err := r.rehearse()
		broken = err != nil
		errs := []error{err}
		if !broken {
			errs = r.checkWords(facts)
		}
		for _, err := range errs {
			keyed, _ := errors.AsType[keyedError](err)
			flaws = append(flaws, Flaw{Key: fmt.Sprintf("step.%d.%s", place, keyed.key), Message: err.Error()})
		}
	}
	return flaws
}

// rehearse runs the step to its end out of sight, to learn its facts.
func (r *Runner) rehearse() (Facts, error) {
	rehearsal, err := r.newStage(r.now.place)
	if err != nil {
		return nil, at("scene", err)
	}
	defer rehearsal.shown().Close()
	if err := rehearsal.perform(); err != nil {
		return nil, err
	}
	if err := rehearsal.skip(); err != nil {
		return nil, at("until", err)
	}
	if t, byHand := rehearsal.(*table); byHand && r.step().Task != nil {
		if done, _ := t.verdict(); !done {
			return nil, at("task", errors.New("the task is not done by the step's own actions: give it a do that does it"))
		}
	}
	facts := factsOf(rehearsal)
	if r.scene().Search {
		facts.addSearch(r.scene())
	}
	return facts, nil
}

// checkWords returns the step's false claims, the names that are no facts, and the wrong answers that cannot be played.
func (r *Runner) checkWords(facts Facts) (errs []error) {
	step := r.step()
	for _, name := range slices.Sorted(maps.Keys(step.Claim)) {
		claim := fmt.Sprint(step.Claim[name])
		switch fact, known := facts[name]; {
		case !known:
			errs = append(errs, at("claim", facts.lack(name)))
		case fact != claim:
			errs = append(errs,
				at("claim", fmt.Errorf("it claims that %s is %.60q, but it is %q", name, claim, fact)))
		}
	}
	check := func(key, text string) {
		if name := placeholder.FindString(facts.fill(text)); name != "" {
			errs = append(errs, at(key, facts.lack(name)))
		}
	}
	check("say", step.Say)
	if task := step.Task; task != nil {
		check("task", task.Done+task.Miss)
		if task.Click != "" && (!strings.HasSuffix(task.Click, "_ring") || facts[task.Click] == "") {
			errs = append(errs, at("task", fmt.Errorf("no ring is named by the fact %.30q here", task.Click)))
		}
	}
	for _, choice := range step.Choices {
		check("choices", choice.Text+choice.Why)
		if choice.Do != "" {
			s, _ := r.newStage(r.now.place) // it has been set before
			errs = append(errs, at("choices", s.(*table).act(choice.Do)))
			s.shown().Close()
		}
	}
	return slices.DeleteFunc(errs, func(err error) bool { return err == nil })
}
