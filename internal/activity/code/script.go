package code

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hanoi/internal/gocode"
	"hanoi/internal/words"
)

// Act implements activity.Actor.
func (c *Code) Act(action string) (known bool, err error) {
	switch goroutine, notNumber := strconv.Atoi(action); {
	case action == "test":
		c.Test()
		return true, c.refuseHeavy()
	case action == "run":
		c.RunOnce()
		return true, c.refuseHeavy()
	case action == "hand":
		return true, c.takeOver()
	case action == "rest":
		return true, c.letTheRestRun()
	case notNumber == nil:
		if !c.letFirst(func(g Goroutine) bool { return g.Number == goroutine }) {
			return true, fmt.Errorf("goroutine %d cannot run here", goroutine)
		}
	default:
		return false, nil
	}
	return true, nil
}

// refuseHeavy keeps a lesson's searches and runs, which the window waits for, to a moment in all.
func (c *Code) refuseHeavy() error {
	const mostStates, perRun = 20_000, 1000
	c.spent += c.result.States + perRun
	if c.result.Verdict == gocode.Unknown || c.spent > mostStates || c.show != nil && !c.show.run.IsLight() {
		return errors.New("the program does too much for a lesson: make it smaller")
	}
	return nil
}

// takeOver begins a run in which the user is the scheduler.
func (c *Code) takeOver() error {
	program, _ := gocode.Load(c.sheet.source(0)) // a lesson has checked it
	ctx, cancel := context.WithTimeout(context.Background(), c.patience)
	defer cancel()
	if !program.Ordinary(ctx).IsLight() {
		return errors.New("the program does too much to be scheduled by hand")
	}
	c.forget()
	c.phase = byHand
	c.show = newShow(program.Begin())
	c.show.goTo(c.show.last())
	return nil
}

// letFirst has the first goroutine that passes a test and can run make a step, and reports whether there is one.
func (c *Code) letFirst(passes func(Goroutine) bool) bool {
	if c.show == nil {
		return false
	}
	c.catchUp()
	c.show.playing = false
	s := c.Snapshot()
	at := slices.IndexFunc(s.Goroutines, func(g Goroutine) bool { return !g.Blocked && passes(g) })
	if at < 0 || !s.CanSchedule {
		return false
	}
	c.Let(s.Goroutines[at].Number)
	if c.choosing != nil {
		c.Take(c.choosing[0])
	}
	return true
}

// letTheRestRun makes steps until the run ends, and plays it from where the user took over.
func (c *Code) letTheRestRun() error {
	const mostSteps = 200
	anyone := func(Goroutine) bool { return true }
	for steps := 0; c.letFirst(anyone); steps++ {
		if steps == mostSteps {
			return fmt.Errorf("the program does not end within %d steps", mostSteps)
		}
	}
	if c.show == nil {
		return errors.New("rest must come after hand")
	}
	c.show.goTo(c.landedAt)
	c.show.playing = c.show.at < c.show.last()
	return nil
}

// Judge implements activity.Actor.
func (c *Code) Judge() string {
	if c.show == nil || !c.show.isAtEnd() || c.show.run.Outcome == gocode.Stopped {
		return ""
	}
	return string(c.show.run.Outcome)
}

// LessonFacts returns what a lesson can say of the program, by name.
func (c *Code) LessonFacts() map[string]string {
	facts := map[string]string{}
	if c.show != nil {
		for _, t := range c.show.run.SharedAt(c.show.at) {
			facts[t.Name] = t.Value
		}
		if gain, known := c.show.run.Gain(); known {
			facts["gain"] = fmt.Sprintf("%.2f×", gain)
		}
	}
	facts["outcome"] = c.Judge()
	facts["verdict"] = string(c.result.Verdict)
	facts["states"] = words.Number(uint64(c.result.States))
	return facts
}
