package lesson

import (
	"fmt"
	"maps"
	"slices"

	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/words"
)

// A Page is the words of a step, as they stand now.
type Page struct {
	Title       string // of the lesson
	Step, Steps int    // counted from 1
	Text        string
	Reply       string // to the learner's answer or deed
	Open        bool   // it is waiting for one
	HasEarlier  bool   // there is a step or a question to go back to
	IsTask      bool

	Choices       []string
	Right, Chosen int // places among the choices, or -1
}

// Page returns the words that are to be shown now.
func (r *Runner) Page() Page {
	v, step := r.now(), r.step()
	p := Page{
		Title: r.lesson.Title, Step: r.place() + 1, Steps: len(r.lesson.Steps),
		HasEarlier: r.place() > 0 || r.answered() || v.missed,
		Chosen:     v.chosen,
		Right:      slices.IndexFunc(step.Choices, func(c Choice) bool { return c.Right }),
	}
	if v.err != nil { // it is for whoever has just changed the script
		p.Text = fmt.Sprintf("The script has a mistake: %v", r.Err())
		return p
	}
	p.Text = v.facts.fill(step.Say)
	p.Open = v.waiting
	p.IsTask = step.Task != nil
	for _, c := range step.Choices {
		p.Choices = append(p.Choices, v.facts.fill(c.Text))
	}
	switch {
	case v.missed && v.waiting:
		p.Reply = v.facts.fill(step.Task.Miss)
	case v.waiting:
	case p.IsTask && !r.Moving():
		own := maps.Clone(v.facts) // the learner's way may not be the rehearsed one
		maps.Copy(own, factsOf(v))
		p.Reply = own.fill(step.Task.Done)
	case p.Right < 0:
	case v.chosen == p.Right:
		p.Reply = words.Join("That is right.", v.facts.fill(step.Choices[p.Right].Why))
	case v.chosen < 0:
		p.Reply = v.facts.fill(step.Choices[p.Right].Why)
	default:
		p.Reply = words.Join("Not quite.", v.facts.fill(step.Choices[v.chosen].Why))
	}
	return p
}

// dress makes the board of the activity on the stage into the lesson's.
func (r *Runner) dress(b *deck.Board) {
	b.Motion = r.Motion()
	b.Focus = 0
	r.now().dress(b)
	b.Caption = r.caption(b)
	b.Won = deck.NotWon
}

// caption returns as much of an activity's own caption as helps the lesson.
func (r *Runner) caption(b *deck.Board) narrate.Caption {
	shown := r.scene().Activity
	switch {
	case b.Caption.Alarm && b.Frame.Ending.Outcome.Failed():
		return narrate.Caption{Title: b.Caption.Title, Alarm: true} // the lesson gives the reason
	case b.Caption.Alarm:
		return b.Caption
	case shown == "play" && r.now().waiting && r.step().Task != nil:
		return b.Caption // it says how to move a ring, and why one cannot
	case shown == "lab":
		return b.Label // it names the rule
	case shown == "recursion" && len(r.step().Choices) == 0:
		return narrate.Caption{Title: b.Label.Title} // under a question, it would give the answer away
	default:
		return narrate.Caption{}
	}
}
