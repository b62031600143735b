package narrate

import (
	"errors"
	"fmt"

	"hanoi/atc"
	"hanoi/flight"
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
			Detail: "Choose another rule on the right. Learn, at the top, has challenges in which you break them yourself.",
		}
	}
	c := Rule(r)
	c.Detail = words.Join(c.Detail, "Press Start to see what happens.")
	return c
}

// Passed says that a run in the Lab did not fail, and how little that shows.
func Passed(f Facts) Caption {
	c := Ending(f)
	if gain, known := Gain(f.Frame); known && f.Frame.Ending.Outcome == atc.Solved && f.Document.Judgement == nil {
		c.Detail = words.Join(fmt.Sprintf("That is %s as fast as one ring at a time.", gain),
			"But is the rule safe? This was only one schedule: Search can try them all.")
	}
	return c
}

// NotOurRule says why a recording's rule cannot be searched or scheduled.
func NotOurRule(r rule.Name) Caption {
	return Caption{
		Title: fmt.Sprintf("This program does not have the rule “%s”", r),
		Detail: words.Join("It can replay the recording, but it cannot try other schedules of that rule.",
			"To try these moves under one of ours, choose it on the Rule page."),
	}
}

// Scheduler says what to do on the page of steps.
func Scheduler() Caption {
	return Caption{
		Title: "You are the scheduler: choose which thread runs next",
		Detail: words.Join("Press Run, or type the last digit of a move's number, to fly it one step.",
			"Can you find an order that breaks the rule?"),
	}
}

// Challenge sets a challenge.
func Challenge(c *challenge.Challenge) Caption {
	return Caption{Title: fmt.Sprintf("Challenge: %s", c.Title), Detail: c.Task}
}

// Judged says whether a run has met its challenge. It is empty while there is nothing to say.
func Judged(c *challenge.Challenge, outcome atc.Outcome, met bool) Caption {
	switch {
	case met:
		return Caption{Title: "Challenge solved!", Detail: c.After}
	case outcome == "":
		return Caption{}
	case outcome == c.Want:
		return Caption{Title: "That is one way to do it", Detail: "Press Try again, and do it yourself."}
	default:
		detail := fmt.Sprintf("The challenge is “%s”. Undo some steps, or try again.", c.Title)
		return Caption{Title: "Not yet", Detail: detail}
	}
}

// GivenSteps says how far a schedule that was found or given has come.
func GivenSteps(steps []schedule.Step, made int) Caption {
	next := steps[made]
	c := Caption{
		Title:  fmt.Sprintf("Next is step %d of %d: run move %d", made+1, len(steps), next.Flight),
		Detail: "The arrows at the top go one step on or back. To go your own way from here, press any Run.",
	}
	if next.Stop != 0 {
		c.Title = fmt.Sprintf("Next is step %d of %d: run move %d, and freeze it on the way", made+1, len(steps), next.Flight)
	}
	return c
}

// ScheduleEnded says that some steps have ended with no failure.
func ScheduleEnded(outcome atc.Outcome, steps int) Caption {
	count := words.Count(steps, "step")
	if outcome == atc.Solved {
		return Caption{Title: fmt.Sprintf("Solved in %s", count), Detail: "Nothing went wrong in this order."}
	}
	return Caption{Title: fmt.Sprintf("Stopped after %s", count), Detail: "Nothing has gone wrong so far."}
}

// CannotStep says why a flight cannot run.
func CannotStep(why error) Caption {
	c := Caption{Title: "That move cannot run now", Detail: "Run one that can go."}
	switch e, typed := errors.AsType[*schedule.StepError](why); {
	case !typed:
	case e.Cause == schedule.Waiting:
		c.Title = fmt.Sprintf("Move %d has to wait for move %d", e.Flight, e.Behind)
	case e.Cause == schedule.NotCleared:
		c.Title = fmt.Sprintf("Move %d is not cleared to go further", e.Flight)
	case e.Cause == schedule.Landed:
		c.Title = fmt.Sprintf("Move %d has already landed", e.Flight)
	case e.Cause == schedule.NoThread:
		c.Title = fmt.Sprintf("Move %d has no thread yet", e.Flight)
	case e.Cause == schedule.NoSuchMove:
		c.Title = fmt.Sprintf("There is no move %d", e.Flight)
	}
	return c
}

// StoppedShort says that a flight could not be taken all the way to where its bar was clicked.
func StoppedShort(n flight.Number) Caption {
	return Caption{
		Title:  fmt.Sprintf("Move %d is not cleared that far", n),
		Detail: "It goes as far as it may. To clear its way, run the move that it waits for.",
	}
}

// StepHint points out the next step of what a search has found after some steps.
func StepHint(r search.Result, made int, possibleFromStart bool) Caption {
	switch {
	case r.Limit == search.TooLarge:
		return Caption{Title: "No way is found from here", Detail: "This puzzle is too large to search. Try fewer rings."}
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
	left := fmt.Sprintf("From here it takes %s.", words.Count(len(r.Schedule)-made, "more step"))
	if next.Stop == 0 {
		return Caption{Title: fmt.Sprintf("Run move %d", next.Flight), Detail: left}
	}
	return Caption{
		Title:  fmt.Sprintf("Run move %d, but freeze it at the mark on its bar", next.Flight),
		Detail: words.Join(left, "This time, Run stops it there."),
	}
}

// Copied says that a command is on the clipboard.
func Copied(command string) Caption {
	return Caption{Title: "Copied. In a terminal, this makes the same steps", Detail: words.Excerpt(command, 160)}
}

// TryAnotherRule says what to do once a rule has failed.
func TryAnotherRule() Caption {
	return Caption{
		Title:  "Can another rule do better?",
		Detail: "Choose one on the right. “Right of way” switches ATC on again.",
	}
}
