package narrate

import (
	"fmt"
	"strings"

	"hanoi/atc"
	"hanoi/internal/challenge"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/internal/words"
)

// Experiment invites the user to try a rule.
func Experiment(r rule.Name) Caption {
	if r == rule.ATC {
		return Caption{
			Title:  "Could a simpler rule keep the rings apart?",
			Detail: "Choose another rule on the right. Or open Challenges, and break the rules yourself.",
		}
	}
	c := Rule(r)
	c.Detail += " Press Start to see what happens."
	return c
}

// Passed says that a run in the Lab did not fail, and how little that shows.
func Passed(f Facts) Caption {
	c := Ending(f)
	if gain, known := Gain(f.Frame); known && f.Frame.Ending.Outcome == atc.Solved && f.Document.Judgement == nil {
		c.Detail = fmt.Sprintf("That is %s as fast as one ring at a time. But is the rule safe? "+
			"This was only one schedule: Search can try them all.", gain)
	}
	return c
}

// Failure puts the cause of a failure in the title, where it cannot be missed.
func Failure(e atc.Ending) Caption {
	c := failure(e)
	cause, rest, _ := strings.Cut(c.Detail, ". ")
	if cause == "" {
		return c
	}
	c.Title += "! " + strings.TrimSuffix(cause, ".")
	c.Detail = rest
	return c
}

// Scheduler says what to do on the page of steps.
func Scheduler() Caption {
	return Caption{
		Title: "You are the scheduler: choose which thread runs next",
		Detail: "Press Run, or type the last digit of a move's number, to fly it one step. " +
			"Can you find an order that breaks the rule?",
	}
}

// Challenge sets a challenge, counted from 1.
func Challenge(n int, c challenge.Challenge) Caption {
	return Caption{Title: fmt.Sprintf("Challenge %d of %d: %s", n, len(challenge.All()), c.Title), Detail: c.Task}
}

// Judged says whether a run has met its challenge. It is empty while there is nothing to say.
func Judged(c challenge.Challenge, outcome atc.Outcome, met bool) Caption {
	switch {
	case met:
		return Caption{Title: "Challenge solved!", Detail: c.Lesson}
	case outcome == "":
		return Caption{}
	case outcome == c.Want:
		return Caption{Title: "That is one way to do it", Detail: "Press Try again, and do it yourself."}
	default:
		return Caption{Title: "Not yet", Detail: "The challenge is: " + c.Title + ". Undo some steps, or try again."}
	}
}

// GivenSteps says how far a schedule that was found or given has come.
func GivenSteps(steps []schedule.Step, made int) Caption {
	next := steps[made]
	c := Caption{
		Title:  fmt.Sprintf("Next is step %d of %d: run move %s", made+1, len(steps), words.Tag(next.Flight)),
		Detail: "The arrows at the top go one step on or back. To go your own way from here, press any Run.",
	}
	if next.Stop != 0 {
		c.Title += ", and freeze it on the way"
	}
	return c
}

// ScheduleEnded says that some steps have ended with no failure.
func ScheduleEnded(outcome atc.Outcome, steps int) Caption {
	if outcome == atc.Solved {
		return Caption{Title: "Solved in " + words.Count(steps, "step"), Detail: "Nothing went wrong in this order."}
	}
	return Caption{Title: "Stopped after " + words.Count(steps, "step"), Detail: "Nothing has gone wrong so far."}
}

// CannotStep says why a flight cannot run.
func CannotStep(ended bool, why error) Caption {
	if ended {
		return Caption{Title: "The run is over", Detail: "Undo a step, or try again."}
	}
	return Caption{Title: words.Sentence(why.Error()), Detail: "Run one that can go."}
}

// StepHint points out the next step of what a search has found after some steps.
func StepHint(r search.Result, made int, possibleFromStart bool) Caption {
	switch {
	case r.Verdict == search.Unknown:
		return Caption{Title: "A quick search finds no way from here", Detail: "Search, at the top right, tries for longer."}
	case !r.Found() && possibleFromStart:
		return Caption{Title: "It cannot be done from here", Detail: "Undo some steps, and ask again."}
	case !r.Found():
		return Caption{Title: "The search finds no way to break it", Detail: "Open Search to see what it tries."}
	case len(r.Schedule) == made:
		return Caption{Title: "No hint is needed", Detail: "You have done it."}
	}
	next := r.Schedule[made]
	c := Caption{
		Title:  "Run move " + words.Tag(next.Flight),
		Detail: "From here it takes " + words.Count(len(r.Schedule)-made, "more step") + ".",
	}
	if next.Stop != 0 {
		c.Title += ", but freeze it at the mark on its bar"
		c.Detail += " This time, Run stops it there."
	}
	return c
}

// Copied says that a command is on the clipboard.
func Copied(command string) Caption {
	return Caption{Title: "Copied. In a terminal, this makes the same steps", Detail: words.Excerpt(command, 160)}
}

// Scheduled says in a few words what a flight can do for a scheduler.
func Scheduled(r rule.Name, frame *atc.Frame, f *atc.Flight) string {
	if schedule.CanRun(f) && frame.Ending.Outcome != "" {
		return "stopped"
	}
	if schedule.CanRun(f) {
		return "can run"
	}
	return Doing(r, frame, f)
}
