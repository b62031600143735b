package narrate

import (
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
		return failure(f.Frame.Ending)
	case d.Judgement != nil && f.Made == d.Course.Len():
		return Verdict(d)
	case outcome != atc.Solved:
		return Caption{Title: "Stopped after move " + words.Number(f.number()), Detail: comparison(f.Frame)}
	case f.Game != nil:
		return victory(f)
	default:
		return Caption{Title: "Solved in " + words.Count(f.number(), "move"), Detail: comparison(f.Frame)}
	}
}

var failureTitles = map[atc.Outcome]string{
	atc.Collision:  "Collision",
	atc.Misordered: "Out of turn",
	atc.Deadlock:   "Deadlock",
	atc.Stalled:    "Stalled",
}

// failure takes care with the ending's text, which may come from a recording.
func failure(e atc.Ending) Caption {
	title, known := failureTitles[e.Outcome]
	if !known {
		title = words.Excerpt(string(e.Outcome), 40)
	}
	return Caption{Title: title, Detail: words.Excerpt(e.Reason, 300), Alarm: true}
}

// victory says how a game was won.
func victory(f Facts) Caption {
	best := f.Document.Course.Best
	moves := words.Count(f.Made, "move")
	switch {
	case f.Game.Recounted():
		return Caption{Title: "Solved, with the solver", Detail: "It took more moves than this program can count."}
	case f.Game.Helped(f.Made):
		return Caption{Title: "Solved in " + moves + ", with the solver", Detail: Par(best)}
	case f.Made < best.Len():
		return Caption{Title: "You beat the solver: " + moves + "!", Detail: Par(best)}
	case f.Made == best.Len() && best.Shortest():
		return Caption{Title: "Perfect: " + moves + "!", Detail: "It cannot be done in fewer."}
	default:
		return Caption{Title: "You solved it in " + moves + "!", Detail: Par(best)}
	}
}

// Gain returns how much faster a run was than one ring at a time, such as "1.96×".
// It returns false if that is not known.
func Gain(f *atc.Frame) (string, bool) {
	if f.Solo <= 0 || f.Time <= 0 {
		return "", false
	}
	return fmt.Sprintf("%.2f×", float64(f.Solo)/float64(f.Time)), true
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
