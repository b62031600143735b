package movelist

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hanoi/solver"
)

// The sample is at most this large.
const (
	sampleLines = 4096
	sampleBytes = 1 << 18
)

// learn reads ahead, learns a reading, and returns the lines that it has read.
// While they are mostly prose, it lets that go and reads on.
func (f *follower) learn(text *source) ([]line, error) {
	var sample []line
	for first := true; ; first = false {
		var more bool
		sample, more = fill(sample, text)
		if text.err != nil {
			return nil, text.err
		}
		if first {
			if err := applySettings(&f.opt, text.settings); err != nil {
				return nil, err
			}
		}
		r, err := learnReading(sample, f.opt)
		tooEarly := errors.Is(err, errNoMoves) || err == nil && r.firstMove > (len(sample)+1)/2
		if !tooEarly || !more {
			if err != nil {
				f.explainUnread(sample)
				return nil, err
			}
			f.adopt(r, sample)
			return sample, nil
		}
		prose := max(len(sample)-longestRecord, 1)
		if err == nil {
			prose = r.firstMove - len(sample)/4 // keep room for its titles
		}
		f.explainUnread(sample[:prose])
		for i := range sample[:prose] {
			if err := f.countProse(&sample[i]); err != nil {
				return nil, err
			}
		}
		sample = slices.Clone(sample[prose:])
	}
}

// fill reads lines until the sample is full, and reports whether the text may go on.
func fill(sample []line, text *source) ([]line, bool) {
	size := 0
	for _, l := range sample {
		size += len(l.text)
	}
	for l := range text.lines() {
		sample = append(sample, l)
		size += len(l.text)
		if len(sample) >= sampleLines || size >= sampleBytes {
			return sample, true
		}
	}
	return sample, false
}

// applySettings fills in what a comment says and the caller did not.
func applySettings(opt *Options, settings map[string]setting) error {
	if s, found := settings["towers"]; found && opt.Towers == 0 {
		towers, err := strconv.Atoi(s.value)
		if err != nil || towers < solver.MinTowers || towers > solver.MaxTowers {
			return fmt.Errorf("line %d: towers must be %d to %d", s.line, solver.MinTowers, solver.MaxTowers)
		}
		opt.Towers = towers
	}
	for i, position := range []*solver.Position{&opt.Start, &opt.Goal} {
		key := []string{"start", "goal"}[i]
		s, found := settings[key]
		if !found || position.Rings() > 0 {
			continue
		}
		p, err := solver.ParsePosition(s.value)
		if err != nil {
			return fmt.Errorf("line %d: %s: %w", s.line, key, err)
		}
		*position = p
	}
	rings := max(opt.Start.Rings(), opt.Goal.Rings())
	if opt.Rings > 0 && rings > 0 && rings != opt.Rings {
		return fmt.Errorf("--rings is %d, but the list's own start or goal has %d", opt.Rings, rings)
	}
	if opt.Start.Rings() > 0 && opt.Goal.Rings() > 0 && opt.Start.Rings() != opt.Goal.Rings() {
		return fmt.Errorf("the start has %d rings and the goal has %d", opt.Start.Rings(), opt.Goal.Rings())
	}
	opt.Rings = max(opt.Rings, rings)
	return nil
}

// An alignment says how printed states go with printed moves.
type alignment struct {
	towers []solver.Tower // for each of a state's stacks
	// A program may print a state one move early (1), or one move late (-1).
	offset int
	// A recursive call may print the towers in the order of its own arguments.
	anyOrder bool
}

// adopt takes on a reading. If the text has both moves and states, it first finds
// the alignment under which the sample agrees with itself, if there is one.
func (f *follower) adopt(r *reading, sample []line) {
	f.reading = r
	f.states.layout = r.states
	if r.states == nil || len(r.templates) == 0 {
		return
	}
	orders := [][]solver.Tower{towersOf(r.states.labels, &r.naming)}
	if orders[0] == nil {
		orders = permutations(inOrder(r.states.towers()))
	}
	for _, towers := range orders {
		for _, offset := range []int{0, -1, 1} {
			r.alignment = alignment{towers: towers, offset: offset}
			if _, agrees := f.rehearse(sample); agrees {
				return
			}
		}
	}
	// One state out of order is a mistake, but many are a habit.
	r.alignment = alignment{towers: orders[0], anyOrder: true}
	if reordered, agrees := f.rehearse(sample); agrees && reordered >= max(3, r.states.count/4) {
		r.remarks = append(r.remarks, "the towers' contents are printed in a changing order")
		return
	}
	r.alignment = alignment{towers: orders[0]}
}

// rehearse reports whether the sample's states agree with its moves, and how many
// do so only in another order.
func (f *follower) rehearse(sample []line) (reordered int, agrees bool) {
	rehearsal := &follower{opt: f.opt, reading: f.reading, states: f.states}
	rehearsal.opt.Explain = nil
	rehearsal.opt.KeepSources = false
	for _, l := range sample {
		if rehearsal.take(l) != nil {
			return 0, false
		}
	}
	agrees = rehearsal.run == nil || rehearsal.checkStates(rehearsal.gap.states, len(sample) == sampleLines) == nil
	return rehearsal.reordered, agrees
}

// permutations returns the orders of three or four towers, the given one first.
// More towers have too many to try.
func permutations(towers []solver.Tower) (all [][]solver.Tower) {
	if len(towers) < 2 || len(towers) > 4 {
		return [][]solver.Tower{towers}
	}
	for i, first := range towers {
		for _, rest := range permutations(slices.Concat(towers[:i], towers[i+1:])) {
			all = append(all, append([]solver.Tower{first}, rest...))
		}
	}
	return all
}
