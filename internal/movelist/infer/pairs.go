package infer

import (
	"slices"

	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// mostSlots bounds the work for one shape. No program prints a move with more values.
const mostSlots = 16

// pairs returns the pairs of places that can be a move's towers, the firmest first.
func (m *sample) pairs(s *shape) []*fields {
	if len(s.slots) > mostSlots {
		return nil
	}
	var varying, steady []*fields
	for n, i := range s.slots {
		for _, j := range s.slots[n+1:] {
			f := m.direct(s, i, j)
			switch {
			case f == nil:
			case varyLikeTowers(f):
				varying = append(varying, f)
			case standLikeTowers(f):
				steady = append(steady, f)
			}
		}
	}
	// In a short or a broken list the towers may hardly vary, and other numbers by chance like towers.
	firmer := slices.DeleteFunc(slices.Clone(steady), func(f *fields) bool { return !f.outranks(varying) })
	if len(firmer) > 0 {
		varying = firmer
	}
	if len(varying) == 0 {
		// In "from source A to target C", the letters are the towers.
		isWord := func(f *fields) bool { return s.model()[f.from].Kind == scan.Word || s.model()[f.to].Kind == scan.Word }
		varying = slices.DeleteFunc(slices.Clone(steady), isWord)
	}
	if len(varying) == 0 {
		varying = steady
	}
	slices.SortStableFunc(varying, func(a, b *fields) int { return int(b.force - a.force) })
	return slices.DeleteFunc(varying, func(f *fields) bool { return varying[0].force == spelt && f.force < spelt })
}

// outranks reports whether fields that hardly vary are still likelier towers than any others:
// the wording marks them more firmly, or else the others are numbers that fit by chance.
func (f *fields) outranks(others []*fields) bool {
	s := f.shape
	from, to := s.model()[f.from], s.model()[f.to]
	towers := len(f.names())
	if len(others) == 0 || towers < 2 || towers > solver.MinTowers || from.Kind != to.Kind {
		return false
	}
	for _, other := range others {
		mayBeChance := len(s.rows) <= 3 && s.model()[other.to].Kind == scan.Number && to.Kind != scan.Word
		isPlainer := to.Kind == scan.Letter || f.sideBySide() && f.to >= other.to
		isFirmer := f.force > other.force || f.force == other.force && mayBeChance && isPlainer
		if !isFirmer || !mayBeChance && !s.varies(f.from) && !s.varies(f.to) {
			return false
		}
	}
	return true
}

// names returns all that the source and the target are called.
func (f *fields) names() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.shape.values(f.from), f.shape.values(f.to)))))
}

// sideBySide reports whether the target is the next value after the source.
func (f *fields) sideBySide() bool {
	return slices.Index(f.shape.slots, f.to) == slices.Index(f.shape.slots, f.from)+1
}

// varyLikeTowers reports whether two places share a few values, and seldom have the same.
func varyLikeTowers(f *fields) bool {
	s := f.shape
	sources, targets := s.values(f.from), s.values(f.to)
	all := f.names()
	shared := len(all) < len(sources)+len(targets)
	if len(sources) < 2 || len(targets) < 2 || !shared || len(all) > solver.MaxTowers {
		return false
	}
	same := 0
	for _, r := range s.rows {
		if r.tokens[f.from].Name() == r.tokens[f.to].Name() {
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
	bare := len(s.slots) == 2 && !scan.HasWord(tokens[1:len(tokens)-1]) && f.from == 0 && f.to == len(tokens)-1 &&
		(from.Kind != scan.Word || len(s.rows) > 1 && scan.Means(from.Text, scan.TowerName))
	names := slices.DeleteFunc(slices.Clone(s.slots), func(place int) bool { return tokens[place].Kind == scan.Number })
	lastNumbers := from.Kind == scan.Number && s.isShort() && f.sideBySide() && f.to == s.slots[len(s.slots)-1]
	if len(s.rows) > 2 && s.varies(f.from) != s.varies(f.to) {
		bare = bare || lastNumbers || from.Kind == scan.Letter && slices.Equal(names, []int{f.from, f.to})
	}
	if f.force == unmarked && !bare || len(s.values(f.from))+len(s.values(f.to)) > 2*solver.MaxTowers {
		return false
	}
	if len(s.rows) > 1 {
		return from.Kind != scan.Number || max(from.Value, to.Value) <= solver.MaxTowers
	}
	// One line alone is more often a title or a prompt.
	smallNumbers := from.Kind != scan.Number || max(from.Value, to.Value) <= solver.MinTowers
	sameWord := from.Kind == scan.Word && from.Text == to.Text
	rest := afterPrompt(tokens, min(f.from, f.to))
	isProse := scan.Says(rest, scan.WholePuzzle|scan.PromptWord|scan.ErrorWord)
	return smallNumbers && from.Kind == to.Kind && !sameWord && !isProse
}

// ringsAndTargets returns the ways to read a shape as "ring 1 goes to C".
func (m *sample) ringsAndTargets(s *shape) (options []*fields) {
	if len(s.rows) < 3 || len(s.slots) > mostSlots {
		return nil
	}
	// With a third field that could be the source, this reading would hide a
	// source and a target that are printed the wrong way round.
	couldBeFields := slices.DeleteFunc(slices.Clone(s.slots), func(place int) bool {
		values := len(s.values(place))
		tooShortToVary := s.isShort() && s.model()[place].Kind != scan.Word
		return values == 1 && !tooShortToVary || values >= min(len(s.rows), solver.MaxRings+1)
	})
	if len(couldBeFields) > 2 {
		return nil
	}
	for _, ring := range s.slots {
		rings := len(s.values(ring))
		if s.model()[ring].Kind != scan.Number || rings < 2 || rings == len(s.rows) {
			continue
		}
		for _, to := range s.slots {
			if towers := len(s.values(to)); to == ring || towers < 2 || towers > solver.MinTowers {
				continue
			}
			if m.markOf(s, to) == scan.FromMark || m.markOf(s, ring) == scan.FromMark {
				continue
			}
			f := &fields{shape: s, from: -1, to: to, ring: ring}
			if m.markOf(s, to) == scan.ToMark {
				f.force = pointed
			}
			options = append(options, f)
		}
	}
	slices.SortStableFunc(options, func(a, b *fields) int { return int(b.force - a.force) })
	return options
}
