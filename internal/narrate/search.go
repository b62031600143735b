package narrate

import (
	"fmt"

	"hanoi/atc"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/internal/words"
)

// Searched says what a search of every schedule has found, and what was tried.
func Searched(r search.Result) Caption {
	states := words.Count(r.States, "state")
	switch r.Verdict {
	case search.Safe:
		return Caption{
			Title: "Safe on this puzzle",
			Detail: fmt.Sprintf("Every order of steps was tried (%s), and each flight was frozen all along "+
				"its route (%s). None of them fails. With more rings or towers, one still might.",
				states, words.Count(r.Freezes, "run")),
		}
	case search.Unknown:
		detail := fmt.Sprintf("No failure was found in %s, %s.", states, whyUnknown(r.Limit))
		return Caption{Title: "Not known", Detail: detail}
	}
	c := Caption{Title: failedIn(r.Ending.Outcome, r.Schedule), Detail: r.Ending.Reason, Alarm: true}
	if r.Frozen.Flight != 0 {
		c.Detail += fmt.Sprintf(" Whole steps never fail here: move %d has to be frozen in mid-air.", r.Frozen.Flight)
	}
	return c
}

func failedIn(outcome atc.Outcome, steps []schedule.Step) string {
	return fmt.Sprintf("%s in %s", failureTitles[outcome], words.Count(len(steps), "step"))
}

func whyUnknown(limit search.Limit) string {
	switch limit {
	case search.Cancelled:
		return "but the search was stopped before its end"
	case search.TooLarge:
		return "but the puzzle is too large to try everything: it has more than " +
			words.Number(search.MaxFreezes) + " places to freeze a flight"
	default:
		return "but there are too many to try them all"
	}
}

// Searching says how far a search has come.
func Searching(p search.Progress) string {
	if p.Freezes > 0 {
		return "Freezing each flight: " + words.Count(p.Freezes, "run")
	}
	return "Trying every order: " + words.Count(p.States, "state")
}

// Sampled says how some random schedules have gone.
func Sampled(t search.Tally) Caption {
	c := Caption{Title: fmt.Sprintf("%d of %s failed", t.Failed, words.Count(t.Tried, "random schedule"))}
	switch t.Failed {
	case 0:
		c.Detail = "That proves nothing yet: the one that fails may be rare."
	case t.Tried:
		c.Detail = t.Ending.Reason
		c.Alarm = true
	default:
		c.Detail = fmt.Sprintf("The other %d passed, so one test could easily have missed it.", t.Tried-t.Failed)
		c.Alarm = true
	}
	if t.Cut > 0 {
		c.Detail += fmt.Sprintf(" %d were stopped after %s.", t.Cut, words.Count(search.LongestRandom, "step"))
	}
	return c
}

// Rule names a rule and says what it does.
func Rule(r rule.Name) Caption {
	return Caption{Title: "Rule: " + r.Title(), Detail: r.Summary()}
}
