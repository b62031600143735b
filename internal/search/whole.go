package search

import (
	"slices"

	"hanoi/internal/schedule"
)

// States are the states that a search has reached, by their bytes.
type States map[string]struct{}

// A link says how a state was first reached: from which, and by which of the steps
// that could be made there. It is all that is kept of a state, besides its bytes.
type link struct {
	from   int32
	choice uint8
}

// A waiting state is one whose steps have yet to be tried.
type waiting struct {
	run   *schedule.Run
	index int32 // of its link
}

// A finding is what comes of one breadth-first search.
type finding struct {
	found bool
	steps []schedule.Step
	limit Limit
	seen  States
}

// breadthFirst tries every order of whole steps, the shortest first. One flight may
// also stop short at one place, if that is given.
func (s *searcher) breadthFirst(short schedule.Step, mostStates int) finding {
	f := finding{seen: States{string(s.start.AppendState(nil, s.AnySlot)): {}}, found: s.wanted(s.start)}
	if f.found {
		return f
	}
	links := []link{{}}
	queue := []waiting{{run: s.start.Copy()}}
	spare := []*schedule.Run{} // runs that can be written over
	next := &schedule.Run{}
	var steps []schedule.Step
	var state []byte

	for tried := 1; len(queue) > 0; tried++ {
		here := queue[0]
		queue = queue[1:]
		steps = appendChoices(steps[:0], here.run, short)
		for choice, step := range steps {
			next.CopyFrom(here.run)
			_ = next.Make(step) // it is one that can be made
			came := link{from: here.index, choice: uint8(choice)}
			if s.wanted(next) {
				f.found = true
				f.steps = s.retrace(links, came, short)
				return f
			}
			if next.Done() {
				continue // but not in the way that is looked for
			}
			state = next.AppendState(state[:0], s.AnySlot)
			if _, seen := f.seen[string(state)]; seen {
				continue
			}
			f.seen[string(state)] = struct{}{}
			links = append(links, came)
			queue = append(queue, waiting{run: next, index: int32(len(links) - 1)})
			next, spare = take(spare)
		}
		f.limit = s.limitReached(here.run, tried, len(f.seen), len(f.seen) > mostStates || len(queue) > maxWaiting)
		if f.limit != NoLimit {
			return f
		}
		spare = append(spare, here.run)
	}
	return f
}

// limitReached tells of progress now and then, and returns what ends the search, if anything.
func (s *searcher) limitReached(r *schedule.Run, tried, states int, full bool) Limit {
	const reportEvery = 2048
	if full {
		return TooManyStates
	}
	if tried%reportEvery != 1 {
		return NoLimit
	}
	if !s.report(states, float64(r.Frame().Landed)/float64(max(s.size.moves, 1))/2) {
		return Cancelled
	}
	return NoLimit
}

// take returns a spare run, or else a new one, and the spares that are left.
func take(spare []*schedule.Run) (*schedule.Run, []*schedule.Run) {
	if len(spare) == 0 {
		return &schedule.Run{}, spare
	}
	return spare[len(spare)-1], spare[:len(spare)-1]
}

// appendChoices appends the steps that can be made: the whole ones, and perhaps a short one.
func appendChoices(steps []schedule.Step, r *schedule.Run, short schedule.Step) []schedule.Step {
	steps = r.AppendRunnable(steps)
	if short.Flight != 0 {
		if _, _, err := r.Check(short); err == nil {
			steps = append(steps, short)
		}
	}
	return steps
}

// retrace returns the steps that lead to a state.
func (s *searcher) retrace(links []link, last link, short schedule.Step) (steps []schedule.Step) {
	choices := []uint8{last.choice}
	for i := last.from; i > 0; i = links[i].from {
		choices = append(choices, links[i].choice)
	}
	r := s.start.Copy()
	for _, choice := range slices.Backward(choices) {
		possible := appendChoices(nil, r, short)
		if int(choice) >= len(possible) {
			break // the rule has answered otherwise this time
		}
		steps = append(steps, possible[choice])
		_ = r.Make(possible[choice]) // it is possible
	}
	return steps
}
