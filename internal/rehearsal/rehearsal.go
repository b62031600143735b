// Package rehearsal plays all of a pack out of sight, and finds the mistakes that only show then.
package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/lesson"
	"hanoi/internal/activity/roster"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/search"
)

// patience is how long one item may take.
const patience = 30 * time.Second

// Read reads and rehearses a pack. If it has mistakes, they are the error.
func Read(ctx context.Context, in io.Reader) (*pack.Pack, error) {
	p, err := pack.Read(in)
	mistakes, _ := errors.AsType[pack.Mistakes](err)
	if p == nil {
		return nil, err
	}
	mistakes = append(mistakes, Mistakes(ctx, p)...)
	if err := cmp.Or(ctx.Err(), pack.Sorted(mistakes)); err != nil {
		return nil, err
	}
	return p, nil
}

// Mistakes rehearses a pack's items.
func Mistakes(ctx context.Context, p *pack.Pack) (all pack.Mistakes) {
	for _, item := range p.Items {
		r := &rehearsal{pack: p, item: item}
		r.run(ctx)
		all = append(all, r.mistakes...)
	}
	return all
}

// Cautions returns what is no mistake, but is likely not meant.
func Cautions(p *pack.Pack) (all pack.Mistakes) {
	for _, item := range p.Items {
		if e := item.Repair; e != nil && len(e.Fly) == 0 && e.Fixed == "" {
			all = append(all, p.MistakeAt(item.Key,
				"an empty program passes this repair: give it moves to fly, or a fixed main that checks the result"))
		}
	}
	return all
}

type rehearsal struct {
	pack     *pack.Pack
	item     *pack.Item
	mistakes pack.Mistakes
}

func (r *rehearsal) refuse(key, format string, args ...any) {
	r.mistakes = append(r.mistakes, r.pack.MistakeAt(r.item.At(key), format, args...))
}

func (r *rehearsal) run(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	switch r.item.Kind {
	case pack.ALesson:
		r.lesson(ctx)
	case pack.AChallenge:
		r.challenge(ctx)
	case pack.AFunction:
		if l := r.item.Level; !l.Judge(l.Solution).Passes() {
			r.refuse("solution", "the solution does not pass")
		}
	case pack.ARepair:
		r.repair(ctx)
	case pack.ASolver: // it has nothing to play
	}
	if ctx.Err() != nil {
		r.refuse("", "this takes more than %v to rehearse: make it smaller", patience)
	}
}

func (r *rehearsal) lesson(ctx context.Context) {
	l := r.item.Lesson
	for _, flaw := range lesson.Rehearse(ctx, l, roster.Open) {
		r.refuse(flaw.Key, "%s", flaw.Message)
	}
	isIt := func(i *pack.Item) bool { return i.Kind == pack.ALesson && i.ID == l.Then }
	if l.Then != "" && !slices.ContainsFunc(slices.Concat(r.pack.Items, pack.Ours().Items), isIt) {
		r.refuse("then", "there is no lesson %.40q", l.Then)
	}
}

func (r *rehearsal) challenge(ctx context.Context) {
	c := r.item.Challenge
	conditions := course.Normal()
	conditions.Rule = c.Rule
	problem := deck.PlanOf(document.Solve(c.Puzzle()), conditions).Problem()
	problem.Want, problem.Quick = c.Want, true
	switch found := search.Every(ctx, problem); {
	case c.Want == "" && found.Verdict != search.Safe:
		r.refuse("", "with no want, the rule must be safe; but the search's verdict is %s", found.Verdict)
	case c.Want != "" && !found.Found():
		r.refuse("want", "the search finds no schedule that ends as %s", c.Want)
	}
}

func (r *rehearsal) repair(ctx context.Context) {
	e := r.item.Repair
	opt := explore.Options{MostBytes: explore.UsualBytes / 4}
	for _, part := range []struct {
		key, text string
		isMet     bool
	}{{"starter", e.Starter, false}, {"solution", e.Solution, true}} {
		if part.text == "" {
			continue
		}
		result := e.Judge(ctx, part.text, opt)
		said := narrate.Repaired(e, result)
		switch {
		case result.Mistakes != nil:
			r.refuseCode(part.key, part.text, result.Mistakes[0].Line, result.Mistakes[0].Message)
		case result.Met() && !part.isMet:
			r.refuse(part.key, "the starter already does all that is asked, so there is nothing to repair")
		case !result.Met() && part.isMet || result.Verdict == gocode.Unknown:
			r.refuse(part.key, "the %s does not pass. %s", part.key, said.Paragraph())
		}
	}
}

// refuseCode names a mistake in a program at its own line of the pack, if the program begins on the line below its key.
func (r *rehearsal) refuseCode(key, text string, line int, message string) {
	if own := strings.Count(text, "\n") + 1; line > own {
		key, text, line = "fixed", r.item.Repair.Fixed, line-own
	}
	m := r.pack.MistakeAt(r.item.At(key), "the %s does not compile: %s", key, message)
	lines := strings.Split(r.pack.Text, "\n")
	first, _, _ := strings.Cut(text, "\n")
	if m.Line < len(lines) && lines[m.Line] == first {
		m.Line += line
	} else if line > 0 {
		m.Message = fmt.Sprintf("%s (in its line %d)", m.Message, line)
	}
	r.mistakes = append(r.mistakes, m)
}
