package infer

import (
	"slices"

	"hanoi/internal/movelist/scan"
)

// direct returns two places as towers, in the direction that the wording gives.
// It returns nil if one is a number and the other is not.
func (m *sample) direct(s *shape, i, j int) *fields {
	tokens := s.model()
	if (tokens[i].Kind == scan.Number) != (tokens[j].Kind == scan.Number) {
		return nil
	}
	f := &fields{shape: s, from: i, to: j, ring: -1}
	first, second := m.markOf(s, i), m.markOf(s, j)
	between := tokens[i+1 : j]
	neighbours := !slices.ContainsFunc(s.slots, func(k int) bool {
		isBetween := k > i && k < j && tokens[k].Kind == tokens[i].Kind
		return isBetween && (s.varies(k) || tokens[k].Kind == scan.Number && s.isShort())
	})
	has := func(k scan.Kind) bool {
		return neighbours && slices.ContainsFunc(between, func(t scan.Token) bool { return t.Kind == k })
	}
	switch {
	case first == scan.FromMark && second == scan.ToMark:
		f.force = spelt
	case first == scan.ToMark && second == scan.FromMark:
		f.from, f.to, f.force = j, i, spelt
	case has(scan.Arrow):
		f.force = pointed
	case has(scan.BackArrow):
		f.from, f.to, f.force = j, i, pointed
	case neighbours && (second == scan.ToMark || first == scan.FromMark && second != scan.FromMark):
		f.force = pointed
	}
	return f
}

// markOf returns fromMark or toMark, if a word before a place or its column's heading says so.
func (m *sample) markOf(s *shape, place int) scan.Meaning {
	const reach = 4 // words, as in "from the top of tower A"
	if heading := m.heading(s, place); heading != 0 {
		return heading & (scan.FromMark | scan.ToMark)
	}
	tokens := s.model()
	if mark := scan.Postposition(tokens[place+1:]); mark != 0 {
		return mark
	}
	passed := 0
	for i := place - 1; i >= 0 && passed <= reach; i-- {
		t := tokens[i]
		isValue := slices.Contains(s.slots, i) && (s.varies(i) || t.Kind == tokens[place].Kind && t.Kind != scan.Word)
		if isValue || t.Kind == scan.Arrow {
			break
		}
		if mark := scan.MeaningOf(t.Text) & (scan.FromMark | scan.ToMark); mark != 0 {
			return mark
		}
		if t.Solid() {
			passed++
		}
	}
	return 0
}

// labelled reports whether a noun such as "disk" stands before a place, or heads its column.
func (m *sample) labelled(s *shape, place int, noun scan.Meaning) bool {
	if heading := m.heading(s, place); heading != 0 {
		return heading&noun != 0
	}
	for _, t := range slices.Backward(s.model()[:place]) {
		if t.Solid() && !scan.Means(t.Text, scan.Filler) {
			return scan.Means(t.Text, noun)
		}
	}
	return false
}
