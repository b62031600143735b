// Package narrate words the captions, notices and radio lines, for the window, the
// commands and export alike. It is given facts, and changes nothing.
//
// A sentence is one format string. None is cut up or glued together from parts, and
// words.Join makes a paragraph of several.
package narrate

import (
	"cmp"
	"fmt"

	"hanoi/atc"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A Caption is what the sky has to say.
type Caption struct {
	Title, Detail string
	// Meanwhile, if set, takes the detail's place until the moves in the air have landed.
	Meanwhile string
	Alarm     bool         // it is about a fault
	Arrow     *solver.Move // a move to point out
}

// Empty reports whether there is nothing to say.
func (c Caption) Empty() bool { return c.Title == "" }

// WhileFlying returns the caption as it is worded until the moves in the air have landed.
func (c Caption) WhileFlying() Caption {
	c.Detail = cmp.Or(c.Meanwhile, c.Detail)
	return c
}

// Facts are what a caption is made from.
type Facts struct {
	Document document.Document // its course is the one being flown
	Part     course.Part
	Rule     rule.Name
	Threads  int
	BadRadio bool // messages are late or lost
	Frame    *atc.Frame
	Made     uint64 // how many of the course's moves have landed in the frame
}

// number returns the number of the last move that has landed, as the user counts.
func (f Facts) number() uint64 { return f.Document.Course.Before + f.Made }

// Status returns the caption of a document that is being watched.
func Status(f Facts, mode playback.Mode) Caption {
	switch {
	case mode == playback.Ended:
		return Ending(f)
	case mode == playback.Ready:
		return invitation(f)
	case frozen(f.Frame) != nil:
		return Flight(f, frozen(f.Frame))
	case mode.Paused():
		return paused(f)
	case f.Rule != rule.ATC:
		return Rule(f.Rule)
	case mode == playback.Resting:
		return Caption{Title: fmt.Sprintf("After move %s", words.Number(f.number()))}
	case f.BadRadio:
		return Caption{
			Title:  "The radio is bad, and still no two rings touch",
			Detail: "A ring never flies past what it was last told. It is drawn where the control tower last heard of it.",
		}
	case f.Part.Len() == 1:
		return Caption{Title: "One move has the sky to itself", Detail: "With more rings, several fly at once."}
	case f.Threads == 1:
		return Caption{
			Title:  "One thread flies one ring at a time",
			Detail: "Each move waits for the one before to land, so no ring ever has to hold.",
		}
	default:
		return premise
	}
}

// Past returns the caption of a frame that was drawn earlier.
func Past(frames int) Caption {
	return Caption{
		Title:  fmt.Sprintf("%s ago", words.Count(frames, "frame")),
		Detail: "You can step through the last ten seconds, one frame at a time.",
	}
}

// Slide returns the caption of an exported picture.
func Slide(f Facts) Caption {
	if f.Frame.Ending.Outcome != "" {
		return Ending(f)
	}
	c := f.Document.Course
	return Caption{Title: fmt.Sprintf("%s of %s", words.Number(f.number()), words.Count(c.Before+c.Len(), "move"))}
}

// par says how few moves a puzzle takes.
func par(best solver.Solution) string {
	if best.Shortest() {
		return fmt.Sprintf("The least possible is %s.", words.Number(best.Len()))
	}
	return fmt.Sprintf("The solver takes %s, which is not known to be the least.", words.Number(best.Len()))
}

// Rule names a rule and says what it does.
func Rule(r rule.Name) Caption {
	return Caption{Title: fmt.Sprintf("Rule: %s", r.Title()), Detail: r.Summary()}
}

// invitation says what there is to fly, before it starts.
func invitation(f Facts) Caption {
	d := f.Document
	name := words.Excerpt(d.Name, 40)
	moves := words.Count(f.Part.Len(), "move")
	switch {
	case d.Tape != nil && f.Rule != rule.ATC:
		detail := fmt.Sprintf("A recording of %s under the rule “%s”. Press Start to replay it.", moves, f.Rule)
		return Caption{Title: name, Detail: detail}
	case d.Tape != nil:
		return Caption{Title: name, Detail: fmt.Sprintf("A recording of %s. Press Start to replay it.", moves)}
	case d.Judgement != nil:
		verdict := Verdict(d)
		return Caption{Title: fmt.Sprintf("%s: %s", name, verdict.Title), Detail: verdict.Detail}
	}
	rings := words.Count(d.Course.Puzzle.Rings(), "ring")
	c := Caption{
		Title:  fmt.Sprintf("%s, %s", rings, moves),
		Detail: "Press Start to fly them, or open Play to move the rings yourself.",
	}
	if f.Rule != rule.ATC {
		c.Detail = Experiment(f.Rule).Detail
	} else if !d.Course.Best.Shortest() {
		c.Title = fmt.Sprintf("%s, %s (not known to be the least)", rings, moves)
	}
	return c
}

// Paragraph returns the title and the detail as running text.
func (c Caption) Paragraph() string { return words.Join(words.Ended(c.Title), c.Detail) }
