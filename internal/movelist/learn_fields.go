package movelist

import (
	"slices"

	"hanoi/solver"
)

// fields are one way to read a shape as moves: the places of its towers and ring.
type fields struct {
	shape          *shape
	from, to, ring int // -1 for none
	force          force
	trial          *trial
}

// A force says how firmly the wording ties the towers to their places.
type force int

const (
	unmarked force = iota
	pointed        // by an arrow, or one word such as "to"
	spelt          // by words for both "from" and "to"
)

// steps returns the shape's rows as moves.
func (f *fields) steps() []step {
	steps := make([]step, len(f.shape.rows))
	for i, r := range f.shape.rows {
		steps[i] = step{row: r, fields: f, to: r.tokens[f.to].name()}
		if f.from >= 0 {
			steps[i].from = r.tokens[f.from].name()
		}
	}
	if f.from < 0 {
		fillSources(steps)
	}
	return steps
}

// fillSources gives a source to moves that name only their ring and its target.
// All rings start on the tower that neither of the first two moves goes to.
func fillSources(steps []step) {
	var targets []string
	for _, s := range steps {
		targets = append(targets, s.to)
	}
	unusedFirst := map[kind][]string{number: {"1", "0"}, letter: {"A"}}[kindOf(targets[0])]
	candidates := slices.Concat(targets, unusedFirst, []string{"start"})
	opening := targets[:min(2, len(targets))]
	start := candidates[slices.IndexFunc(candidates, func(name string) bool { return !slices.Contains(opening, name) })]
	where := map[string]string{}
	for i := range steps {
		ring := steps[i].tokens[steps[i].fields.ring].name()
		steps[i].from = start
		if where[ring] != "" {
			steps[i].from = where[ring]
		}
		where[ring] = steps[i].to
	}
}

// chooseFields finds the places of a shape's towers. Legality may choose among
// them, but never the direction. It returns nil if the shape has no moves, and
// sure is false if its fields are only the likeliest of several.
func (l *learner) chooseFields(s *shape) (f *fields, sure bool) {
	if countsRings(s) {
		return nil, false
	}
	options := l.pairs(s)
	sound := l.soundOnes(options)
	if len(sound) == 0 && (len(options) == 0 || options[0].force < spelt) {
		targets := l.ringsAndTargets(s)
		sound = l.soundOnes(targets)
		if len(options) == 0 {
			options = targets
		}
	}
	if len(sound) > 0 {
		return sound[0], !slices.ContainsFunc(sound[1:], sound[0].isRivalledBy)
	}
	if len(options) == 0 {
		return nil, false
	}
	f = options[0]
	return f, !slices.ContainsFunc(options[1:], f.isRivalledBy) && l.forced(f)
}

// countsRings reports whether a shape says how many rings each tower has, as in
// "A=3 B=0 C=0". Such numbers always have the same sum, and at some time all but one are 0.
func countsRings(s *shape) bool {
	sums := map[int]bool{}
	stacked := false
	for _, r := range s.rows {
		sum, zeros := 0, 0
		for _, t := range r.tokens {
			sum += max(t.value, 0)
			if t.value == 0 {
				zeros++
			}
		}
		sums[sum] = true
		stacked = stacked || zeros >= solver.MinTowers-1
	}
	return len(s.rows) > 2 && len(sums) == 1 && stacked
}

// isRivalledBy reports whether other fields are as firm, and give other moves.
func (f *fields) isRivalledBy(other *fields) bool {
	return other.force == f.force && !slices.Equal(other.trial.moves, f.trial.moves)
}

// forced reports whether fields that give an illegal list are still beyond doubt.
func (l *learner) forced(f *fields) bool {
	tokens := f.shape.model()
	switch {
	case says(tokens, noDirection):
		return false
	case f.from < 0:
		return f.force > unmarked && len(f.shape.values(f.to)) >= solver.MinTowers
	default:
		return f.force == spelt || tokens[f.to].kind != number || !l.labelled(f.shape, min(f.from, f.to), ringNoun)
	}
}

func (l *learner) soundOnes(options []*fields) (sound []*fields) {
	for _, f := range options {
		f.trial = try(f.steps(), l.opt)
		if f.trial.sound() {
			sound = append(sound, f)
		}
	}
	return sound
}

// mostSlots bounds the work for one shape. No program prints a move with more values.
const mostSlots = 16

// pairs returns the pairs of places that can be a move's towers, the firmest first.
func (l *learner) pairs(s *shape) []*fields {
	if len(s.slots) > mostSlots {
		return nil
	}
	var varying, steady []*fields
	for n, i := range s.slots {
		for _, j := range s.slots[n+1:] {
			f := l.direct(s, i, j)
			switch {
			case f == nil:
			case varyLikeTowers(f):
				varying = append(varying, f)
			case standLikeTowers(f):
				steady = append(steady, f)
			}
		}
	}
	if len(varying) == 0 {
		// In "from source A to target C", the letters are the towers.
		isWord := func(f *fields) bool { return s.model()[f.from].kind == word || s.model()[f.to].kind == word }
		varying = slices.DeleteFunc(slices.Clone(steady), isWord)
	}
	if len(varying) == 0 {
		varying = steady
	}
	slices.SortStableFunc(varying, func(a, b *fields) int { return int(b.force - a.force) })
	return slices.DeleteFunc(varying, func(f *fields) bool { return varying[0].force == spelt && f.force < spelt })
}

// varyLikeTowers reports whether two places share a few values, and seldom have the same.
func varyLikeTowers(f *fields) bool {
	s := f.shape
	sources, targets := s.values(f.from), s.values(f.to)
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(sources, targets))))
	shared := len(all) < len(sources)+len(targets)
	if len(sources) < 2 || len(targets) < 2 || !shared || len(all) > solver.MaxTowers {
		return false
	}
	same := 0
	for _, r := range s.rows {
		if r.tokens[f.from].name() == r.tokens[f.to].name() {
			same++
		}
	}
	counted := len(s.rows) > 3 && max(len(sources), len(targets)) == len(s.rows) // a step has a new value each time
	return !counted && (f.force > unmarked || same <= max(1, len(s.rows)/8))
}

// standLikeTowers reports whether places that hardly vary are still plainly towers,
// as in a list of one move, or of the same move again and again.
func standLikeTowers(f *fields) bool {
	s := f.shape
	tokens := s.model()
	from, to := tokens[f.from], tokens[f.to]
	bare := len(s.slots) == 2 && !hasWord(tokens[1:len(tokens)-1]) && f.from == 0 && f.to == len(tokens)-1 &&
		(from.kind != word || len(s.rows) > 1 && means(from.text, towerName))
	if f.force == unmarked && !bare || len(s.values(f.from))+len(s.values(f.to)) > 2*solver.MaxTowers {
		return false
	}
	if len(s.rows) > 1 {
		return from.kind != number || max(from.value, to.value) <= solver.MaxTowers
	}
	// One line alone is more often a title or a prompt.
	smallNumbers := from.kind != number || max(from.value, to.value) <= solver.MinTowers
	sameWord := from.kind == word && from.text == to.text
	rest := afterPrompt(tokens, min(f.from, f.to))
	return smallNumbers && from.kind == to.kind && !sameWord && !says(rest, titleWord|ringsNoun|promptWord|errorWord)
}

// direct returns two places as towers, in the direction that the wording gives.
// It returns nil if one is a number and the other is not.
func (l *learner) direct(s *shape, i, j int) *fields {
	tokens := s.model()
	if (tokens[i].kind == number) != (tokens[j].kind == number) {
		return nil
	}
	f := &fields{shape: s, from: i, to: j, ring: -1}
	first, second := l.markOf(s, i), l.markOf(s, j)
	between := tokens[i+1 : j]
	neighbours := !slices.ContainsFunc(s.slots, func(k int) bool {
		return k > i && k < j && tokens[k].kind == tokens[i].kind && s.varies(k)
	})
	has := func(k kind) bool {
		return neighbours && slices.ContainsFunc(between, func(t token) bool { return t.kind == k })
	}
	switch {
	case first == fromMark && second == toMark:
		f.force = spelt
	case first == toMark && second == fromMark:
		f.from, f.to, f.force = j, i, spelt
	case has(arrow):
		f.force = pointed
	case has(backArrow):
		f.from, f.to, f.force = j, i, pointed
	case neighbours && (second == toMark || first == fromMark && second != fromMark):
		f.force = pointed
	}
	return f
}

// markOf returns fromMark or toMark, if a word before a place or its column's heading says so.
func (l *learner) markOf(s *shape, place int) meaning {
	const reach = 4 // words, as in "from the top of tower A"
	if heading := l.heading(s, place); heading != 0 {
		return heading & (fromMark | toMark)
	}
	tokens := s.model()
	if mark := postposition(tokens[place+1:]); mark != 0 {
		return mark
	}
	passed := 0
	for i := place - 1; i >= 0 && passed <= reach; i-- {
		t := tokens[i]
		isValue := slices.Contains(s.slots, i) && (s.varies(i) || t.kind == tokens[place].kind && t.kind != word)
		if isValue || t.kind == arrow {
			break
		}
		if mark := meaningOf(t.text) & (fromMark | toMark); mark != 0 {
			return mark
		}
		if t.solid() {
			passed++
		}
	}
	return 0
}

// labelled reports whether a noun such as "disk" stands before a place, or heads its column.
func (l *learner) labelled(s *shape, place int, noun meaning) bool {
	if heading := l.heading(s, place); heading != 0 {
		return heading&noun != 0
	}
	for _, t := range slices.Backward(s.model()[:place]) {
		if t.solid() && !means(t.text, filler) {
			return means(t.text, noun)
		}
	}
	return false
}

// ringsAndTargets returns the ways to read a shape as "ring 1 goes to C".
func (l *learner) ringsAndTargets(s *shape) (options []*fields) {
	if len(s.rows) < 3 || len(s.slots) > mostSlots {
		return nil
	}
	// With a third field that could be the source, this reading would hide a
	// source and a target that are printed the wrong way round.
	couldBeFields := slices.DeleteFunc(slices.Clone(s.slots), func(place int) bool {
		values := len(s.values(place))
		return values == 1 || values >= min(len(s.rows), solver.MaxRings+1)
	})
	if len(couldBeFields) > 2 {
		return nil
	}
	for _, ring := range s.slots {
		rings := len(s.values(ring))
		if s.model()[ring].kind != number || rings < 2 || rings == len(s.rows) {
			continue
		}
		for _, to := range s.slots {
			if towers := len(s.values(to)); to == ring || towers < 2 || towers > solver.MinTowers {
				continue
			}
			if l.markOf(s, to) == fromMark || l.markOf(s, ring) == fromMark {
				continue
			}
			f := &fields{shape: s, from: -1, to: to, ring: ring}
			if l.markOf(s, to) == toMark {
				f.force = pointed
			}
			options = append(options, f)
		}
	}
	slices.SortStableFunc(options, func(a, b *fields) int { return int(b.force - a.force) })
	return options
}
