package playback

import (
	"fmt"

	"hanoi/atc"
	"hanoi/internal/mistake"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A Caption is what the sky has to say.
type Caption struct {
	Title, Detail string
	Alarm         bool
	Arrow         *solver.Move // a move to point out
}

// Caption returns the caption for the present.
func (s *Session) Caption() Caption {
	switch state := s.State(); {
	case s.notice != Caption{}:
		return s.notice
	case s.past.back > 0:
		return Caption{Title: words.Count(s.past.back, "frame") + " ago", Detail: "Left and Right step through the recent past."}
	case state == Finished:
		return s.ending()
	case state == Ready:
		return s.invitation()
	case state == Paused:
		return Caption{Title: "Paused"}
	case s.now.Rule != mistake.ATC:
		return Caption{Title: "Rule: " + string(s.now.Rule), Detail: s.now.Rule.Summary()}
	case s.game.on && !s.auto:
		return Caption{Title: "Your move", Detail: Par(s.Best())}
	case state == Resting:
		return Caption{Title: "After move " + words.Number(s.now.Before+s.Made())}
	}
	return Caption{}
}

// Tell shows a message until the next thing is done.
func (s *Session) Tell(title, detail string) { s.notice = Caption{Title: title, Detail: detail} }

// Refuse shows why a move cannot be made.
func (s *Session) Refuse(err error) {
	s.notice = Caption{Title: "Not allowed", Detail: words.Sentence(err.Error()) + ".", Alarm: true}
}

// Par says how few moves a puzzle takes.
func Par(best solver.Solution) string {
	if best.Shortest() {
		return fmt.Sprintf("The least possible is %s.", words.Number(best.Len()))
	}
	return fmt.Sprintf("The solver takes %s, which is not known to be the least.", words.Number(best.Len()))
}

func (s *Session) invitation() Caption {
	moves := words.Count(s.now.End()-s.now.Skip, "move")
	c := Caption{
		Title:  words.Count(s.now.Puzzle.Start.Rings(), "ring") + ", " + moves,
		Detail: "Press Start to fly them, or click two towers to move a ring yourself.",
	}
	switch {
	case s.now.Tape != nil:
		c = Caption{Title: words.Excerpt(s.now.Name, 40), Detail: "A recording of " + moves + ". Press Start to replay it."}
	case s.now.Verdict != "":
		c = Caption{Title: words.Excerpt(s.now.Name, 40), Detail: s.now.Verdict + ". " + s.now.Explanation}
	case s.now.Rule != mistake.ATC:
		c.Detail = s.now.Rule.Summary() + " Press Start to see what happens."
	case !s.Best().Shortest():
		c.Title += " (not known to be the least)"
	}
	return c
}

func (s *Session) ending() Caption {
	made, outcome := s.Made(), s.sky.Ending.Outcome
	c := Caption{Alarm: outcome.Failed()}
	c.Title, c.Detail = s.now.Describe(&s.sky, made)
	if best := s.Best(); s.game.on && outcome == atc.Solved {
		switch c.Detail = Par(best); {
		case s.game.helped:
			c.Title += ", with the solver"
		case made < best.Len():
			c.Title = "You beat the solver: " + words.Count(made, "move") + "!"
		case made == best.Len() && best.Shortest():
			c.Title, c.Detail = "Perfect: "+words.Count(made, "move")+"!", "It cannot be done in fewer. Press Up for one more ring."
		default:
			c.Title = "You solved it in " + words.Count(made, "move") + "!"
		}
	}
	if !c.Alarm && made == s.now.Len() && s.now.Illegal != nil {
		c.Alarm, c.Arrow = true, s.now.Illegal
	}
	return c
}

func hintCaption(m solver.Move, left uint64, shortest bool) Caption {
	detail := "The shortest way from here has %s."
	if !shortest {
		detail = "That way has %s; it is not known to be the shortest."
	}
	return Caption{Title: "Hint: " + m.String(), Detail: fmt.Sprintf(detail, words.Count(left, "move")), Arrow: &m}
}
