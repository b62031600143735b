// Package narrate words every caption, notice and radio line, for the window,
// the commands and export alike. It is given facts, and changes nothing.
package narrate

import (
	"cmp"
	"fmt"

	"hanoi/atc"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/game"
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
	Game     *game.Game // if the moves are a game's
	Frame    *atc.Frame
	Made     uint64 // how many of the course's moves have landed in the frame
}

// number returns the number of the last move that has landed, as the user counts.
func (f Facts) number() uint64 { return f.Document.Course.Before + f.Made }

// Status returns the window's caption in a mode.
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
	case f.Game != nil && mode != playback.Running:
		return Task(f)
	case mode == playback.Resting:
		return Caption{Title: "After move " + words.Number(f.number())}
	default:
		return premise(f)
	}
}

// Past returns the caption of a frame that was drawn earlier.
func Past(frames int) Caption {
	return Caption{
		Title:  words.Count(frames, "frame") + " ago",
		Detail: "Left and Right step through the last ten seconds.",
	}
}

// Slide returns the caption of an exported picture.
func Slide(f Facts) Caption {
	if f.Frame.Ending.Outcome != "" {
		return Ending(f)
	}
	c := f.Document.Course
	return Caption{Title: words.Number(f.number()) + " of " + words.Count(c.Before+c.Len(), "move")}
}

// Par says how few moves a puzzle takes.
func Par(best solver.Solution) string {
	if best.Shortest() {
		return fmt.Sprintf("The least possible is %s.", words.Number(best.Len()))
	}
	return fmt.Sprintf("The solver takes %s, which is not known to be the least.", words.Number(best.Len()))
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
		return Caption{Title: name, Detail: "A recording of " + moves + ". Press Start to replay it."}
	case d.Judgement != nil:
		verdict := Verdict(d)
		return Caption{Title: name, Detail: verdict.Title + ". " + verdict.Detail}
	}
	c := Caption{
		Title:  words.Count(d.Course.Puzzle.Start.Rings(), "ring") + ", " + moves,
		Detail: "Press Start to fly them, or open Play to move the rings yourself.",
	}
	if f.Rule != rule.ATC {
		c.Detail = f.Rule.Summary() + " Press Start to see what happens."
	} else if !d.Course.Best.Shortest() {
		c.Title += " (not known to be the least)"
	}
	return c
}
