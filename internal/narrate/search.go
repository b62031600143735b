package narrate

import (
	"fmt"

	"hanoi/internal/search"
	"hanoi/internal/words"
)

// Searched says what a search of every schedule has found, and what was tried.
func Searched(r search.Result) Caption {
	switch r.Verdict {
	case search.Safe:
		tried := fmt.Sprintf("Every order of steps was tried (%s), and each flight was frozen all along its route (%s).",
			words.Count(r.States, "state"), words.Count(r.Freezes, "run"))
		return Caption{
			Title:  "Safe on this puzzle",
			Detail: words.Join(tried, "None of them fails. With more rings or towers, one still might."),
		}
	case search.Unknown:
		return Caption{Title: "Not known", Detail: whyUnknown(r)}
	}
	title := fmt.Sprintf("%s in %s", failureName(r.Ending.Outcome), words.Count(len(r.Schedule), "step"))
	c := Caption{Title: title, Detail: r.Ending.Reason, Alarm: true}
	if n := r.Frozen.Flight; n != 0 {
		c.Detail = words.Join(c.Detail, fmt.Sprintf("Whole steps never fail here: move %d has to be frozen in mid-air.", n))
	}
	return c
}

func whyUnknown(r search.Result) string {
	states := words.Count(r.States, "state")
	switch r.Limit {
	case search.Cancelled:
		return fmt.Sprintf("No failure was found in %s, but the search was stopped before its end.", states)
	case search.TooLarge:
		return words.Join(
			fmt.Sprintf("No failure was found in %s, but the puzzle is too large to try everything.", states),
			fmt.Sprintf("It has more than %s places to freeze a flight.", words.Number(search.MaxFreezes)))
	default:
		return fmt.Sprintf("No failure was found in %s, but there are too many to try them all.", states)
	}
}

// Searching says how far a search has come.
func Searching(p search.Progress) string {
	switch {
	case p.Freezes > 0:
		return fmt.Sprintf("Freezing each flight: %s", words.Count(p.Freezes, "run"))
	case p.States > 0:
		return fmt.Sprintf("Trying every order: %s", words.Count(p.States, "state"))
	default:
		return "Trying…"
	}
}

// Sampled says how some random schedules have gone.
func Sampled(t search.Tally) Caption {
	title := fmt.Sprintf("%d of %s failed", t.Failed, words.Count(t.Tried, "random schedule"))
	c := Caption{Title: title, Alarm: t.Failed > 0}
	switch t.Failed {
	case 0:
		c.Detail = "That proves nothing yet: the one that fails may be rare."
	case t.Tried:
		c.Detail = t.Ending.Reason
	default:
		c.Detail = fmt.Sprintf("The other %d passed, so one test could easily have missed it.", t.Tried-t.Failed)
	}
	if t.Cut > 0 {
		cut := fmt.Sprintf("%d were stopped after %s.", t.Cut, words.Count(search.LongestRandom, "step"))
		c.Detail = words.Join(c.Detail, cut)
	}
	return c
}
