package narrate

import (
	"cmp"
	"fmt"

	"hanoi/atc"
	"hanoi/internal/words"
)

// Ending says how a run ended.
func Ending(f Facts) Caption {
	outcome := f.Frame.Ending.Outcome
	d := f.Document
	switch {
	case outcome.Failed():
		return Caption{Title: failureName(outcome), Detail: reason(f.Frame.Ending), Alarm: true}
	case d.Judgement != nil && f.Made == d.Course.Len():
		return Verdict(d)
	case outcome != atc.Solved:
		return Caption{Title: fmt.Sprintf("Stopped after move %s", words.Number(f.number())), Detail: comparison(f.Frame)}
	default:
		return Caption{Title: fmt.Sprintf("Solved in %s", words.Count(f.number(), "move")), Detail: comparison(f.Frame)}
	}
}

var failureNames = map[atc.Outcome]string{
	atc.Collision:  "Collision",
	atc.Misordered: "Out of turn",
	atc.Deadlock:   "Deadlock",
	atc.Stalled:    "Stalled",
}

// failureName and reason take care with an ending's text, which may come from a recording.
func failureName(o atc.Outcome) string { return cmp.Or(failureNames[o], words.Excerpt(string(o), 40)) }

func reason(e atc.Ending) string { return words.Excerpt(e.Reason, 300) }

// Failure puts the rings at fault in the title, where they cannot be missed.
func Failure(f Facts) Caption {
	e := f.Frame.Ending
	c := Caption{Title: failureName(e.Outcome), Detail: reason(e), Alarm: true}
	switch {
	case e.Outcome == atc.Collision && len(e.Rings) == 2:
		c.Title = fmt.Sprintf("Collision! Ring %d flew into ring %d", e.Rings[0], e.Rings[1])
		c.Detail = cmp.Or(f.Rule.Idea(), c.Detail)
	case e.Outcome == atc.Misordered && len(e.Rings) > 0:
		c.Title = fmt.Sprintf("Out of turn! Ring %d moved too early", e.Rings[0])
	case e.Outcome == atc.Deadlock:
		c.Title = "Deadlock! These rings will wait for ever"
	}
	return c
}

// comparison sets a run's time beside that of one ring at a time.
func comparison(f *atc.Frame) string {
	gain, known := Gain(f)
	if !known {
		return ""
	}
	return fmt.Sprintf("%s flown in %s. One at a time they take %s: a gain of %s.",
		words.Count(f.Landed, "move"), words.Elapsed(f.Time), words.Elapsed(f.Solo), gain)
}

// Gain returns how much faster a run was than one ring at a time, such as "1.96×".
// It returns false if that is not known.
func Gain(f *atc.Frame) (string, bool) {
	if f.Solo <= 0 || f.Time <= 0 {
		return "", false
	}
	return fmt.Sprintf("%.2f×", float64(f.Solo)/float64(f.Time)), true
}
