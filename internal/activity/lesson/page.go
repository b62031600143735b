package lesson

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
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
	Missed      bool // the task's run has ended in another way
	HasFunction bool // the step shows one, in the learner's language

	Choices []string
	Right   int   // its place among the choices, or -1
	Wrong   []int // that have been tried
}

// Page returns the words that are to be shown now.
func (r *Runner) Page() Page {
	v, step := r.now, r.step()
	p := Page{
		Title: r.lesson.Title, Step: v.place + 1, Steps: len(r.lesson.Steps),
		HasEarlier:  v.place > 0 || v.made > 0 || r.earlier != nil || r.answered() || v.missed,
		HasFunction: r.scene().Activity == "recursion" || r.scene().Activity == "write",
		Wrong:       v.wrong,
		Right:       slices.IndexFunc(step.Choices, func(c pack.Choice) bool { return c.Right }),
	}
	if v.err != nil {
		p.Text = fmt.Sprintf("The script has a mistake: %v", r.Err())
		return p
	}
	p.Text = v.facts.fill(step.Say)
	p.Open = v.waiting
	p.IsTask = step.Task != nil
	p.Missed = v.missed && r.scene().ByHand()
	for _, c := range step.Choices {
		p.Choices = append(p.Choices, v.facts.fill(c.Text))
	}
	p.Reply = r.reply(p.Right)
	return p
}

func (r *Runner) reply(right int) string {
	v, step := r.now, r.step()
	switch {
	case v.waiting && v.missed:
		return v.facts.fill(cmp.Or(step.Task.Miss, "Not yet. Try again."))
	case v.waiting && v.chosen >= 0:
		return words.Join("Not quite.", v.facts.fill(step.Choices[v.chosen].Why), "Try again.")
	case v.waiting:
		return ""
	case step.Task != nil:
		facts := maps.Clone(v.facts)
		if !r.Moving() { // the learner's way may not be the rehearsed one
			maps.Copy(facts, factsOf(v))
		}
		return facts.fill(cmp.Or(step.Task.Done, "Done."))
	case right < 0:
		return ""
	case v.chosen == right:
		return words.Join("That is right.", v.facts.fill(step.Choices[right].Why))
	default:
		return v.facts.fill(step.Choices[right].Why)
	}
}

// dress makes the board of the activity on the stage into the lesson's.
func (r *Runner) dress(b *deck.Board) {
	b.Motion = r.Motion()
	b.Focus = 0
	r.now.dress(b)
	if task := r.step().Task; task != nil && r.now.waiting { // it is to be found, and not to be given away
		b.Focus = 0
	}
	b.Caption = r.caption(b)
	b.Aside = narrate.Caption{}
	b.Won = deck.NotWon
}

// caption returns as much of an activity's own caption as helps the lesson.
func (r *Runner) caption(b *deck.Board) narrate.Caption {
	shown := r.scene().Activity
	isQuestion := r.now.waiting && len(r.step().Choices) > 0
	switch {
	case shown == "write" && b.Caption.Alarm:
		return b.Caption
	case b.Caption.Alarm && (shown == "code" || b.Frame.Ending.Outcome.Failed()):
		return narrate.Caption{Title: b.Caption.Title, Alarm: true} // the lesson gives the reason
	case b.Caption.Alarm:
		return b.Caption
	case shown == "play" && r.now.waiting && r.step().Task != nil:
		if !strings.EqualFold(r.step().Task.Reach, b.Puzzle.Goal.String()) && b.Made == 0 {
			return narrate.Caption{} // it would name the puzzle's goal, and not the task's
		}
		return b.Caption // it says how to move a ring, and why one cannot
	case shown == "lab":
		return narrate.Caption{Title: b.Label.Title} // it names the rule
	case shown == "code" || shown == "write":
		if isQuestion {
			return narrate.Caption{}
		}
		return narrate.Caption{Title: b.Caption.Title}
	case shown == "recursion" && r.step().Task != nil && r.now.waiting:
		return narrate.Caption{Title: b.Label.Title} // elsewhere it would give an answer away
	default:
		return narrate.Caption{}
	}
}
