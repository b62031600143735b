package lesson

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/search"
	"hanoi/internal/words"
)

// Facts are the figures of a run, by name. A script writes one as {name}, or claims its value.
type Facts map[string]string

// A factSource is an activity with facts of its own.
type factSource interface {
	LessonFacts() map[string]string
}

// factsOf returns the facts of what a stage shows.
func factsOf(st stage) Facts {
	facts := Facts{}
	if _, flies := st.shown().(activity.Flyer); flies {
		facts = flightFacts(st)
	}
	if source, has := st.shown().(factSource); has {
		maps.Copy(facts, source.LessonFacts())
	}
	return facts
}

func flightFacts(st stage) Facts {
	s := st.shown().Look()
	st.dress(s)
	f := &s.Frame
	total := s.Course.Best.Len()
	facts := Facts{
		"rings":    fmt.Sprint(s.Puzzle.Start.Rings()),
		"towers":   fmt.Sprint(s.Puzzle.Towers),
		"least":    words.Number(total),
		"half":     words.Number(total / 2),
		"next_row": words.Number(total + 1),
		"lifetime": words.Seconds(total).String(),
		"moves":    words.Number(s.Made),
		"position": s.Course.After(s.Made).String(),
		"outcome":  string(f.Ending.Outcome),
		"time":     words.Elapsed(f.Time),
		"threads":  fmt.Sprint(f.Threads()),
		"airborne": fmt.Sprint(f.Airborne()),
		"peak":     fmt.Sprint(f.PeakAirborne),
	}
	facts["gain"], _ = narrate.Gain(f)
	if total <= 1<<12 {
		ringOne := 0
		for m := range s.Course.Best.Moves(0) {
			if m.Ring == 1 {
				ringOne++
			}
		}
		facts["ring_one_moves"] = fmt.Sprint(ringOne)
	}
	if slot := f.Slot(s.Focus); slot >= 0 {
		focus := &f.Flights[slot]
		facts["focus"] = narrate.Place(f, focus)
		facts["focus_ring"] = fmt.Sprint(focus.Move.Ring)
		facts["doing"] = narrate.Doing(s.Conditions.Rule, f, focus)
		if other := f.Slot(focus.Behind); other >= 0 {
			facts["blocker"] = narrate.Place(f, &f.Flights[other])
			facts["blocker_ring"] = fmt.Sprint(f.Flights[other].Move.Ring)
		}
	}
	if rings := f.Ending.Rings; f.Ending.Outcome == atc.Collision && len(rings) == 2 {
		facts["hitting_ring"] = fmt.Sprint(rings[0])
		facts["hit_ring"] = fmt.Sprint(rings[1])
	}
	return facts
}

// addSearch adds the facts of the searches of a scene.
func (facts Facts) addSearch(scene pack.Scene) {
	const tries = 100
	_, plan := planOf(scene)
	result := searchFor(plan, "")
	tally := search.Random(context.Background(), plan.Problem(), tries, rand.New(rand.NewPCG(scene.Seed, 0)))
	facts["verdict"] = string(result.Verdict)
	facts["states"] = words.Number(uint64(result.States))
	facts["freezes"] = words.Number(uint64(result.Freezes))
	facts["fewest"] = fmt.Sprint(len(result.Schedule))
	facts["tried"] = fmt.Sprint(tally.Tried)
	facts["failed"] = fmt.Sprint(tally.Failed)
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// fill puts the facts in a text. A name that is no fact stays as it is.
func (facts Facts) fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		if value, known := facts[name[1:len(name)-1]]; known {
			return value
		}
		return name
	})
}

// lack is the error for a name that is no fact.
func (facts Facts) lack(name string) error {
	return fmt.Errorf(
		"there is no fact %.30q here; there are %s",
		name,
		words.List(slices.Sorted(maps.Keys(facts)), "and"),
	)
}
