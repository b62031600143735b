package movelist

import (
	"slices"
	"strings"

	"hanoi/solver"
)

// A state is the towers' contents, as a program has printed them.
type state struct {
	line     line
	position solver.Position
	rings    []int // their labels, sorted
	valid    bool  // no ring stands twice, and there are not too many
	rising   bool  // some stack is printed from a smaller ring to a larger
	falling  bool
}

// A group is one tower's rings in a line.
type group struct {
	label      string
	rings      []int
	start, end int // its tokens, from its label on
	inner      int // the first after its label
}

// A style is a way to print a group.
type style int

const (
	bracketed style = iota // [3, 2, 1]
	labelled               // A: 3 2 1
	bare                   // 3 2 1, with | between towers if they share a line
)

// groups returns a line's groups in a style.
func (s style) groups(tokens []token) []group {
	switch s {
	case bracketed:
		return bracketedGroups(tokens)
	case labelled:
		return labelledGroups(tokens)
	default:
		return bareGroups(tokens)
	}
}

func bracketedGroups(tokens []token) (groups []group) {
	var g group
	open := false
	label := -1
	for i, t := range tokens {
		switch {
		case t.text == "[" || t.text == "(" || t.text == "{":
			g = group{start: i, inner: i}
			if label >= 0 {
				g.label, g.start = tokens[label].name(), label
			}
			open = true
		case open && (t.text == "]" || t.text == ")" || t.text == "}"):
			g.end = i + 1
			groups = append(groups, g)
			open, label = false, -1
		case open && t.kind == number && !isLabel(tokens, i):
			g.rings = append(g.rings, t.value)
		case t.solid() && (!open || t.kind != word || isLabel(tokens, i) || len(tokens) == i+1 || tokens[i+1].solid()):
			open, label = false, i
		}
	}
	return groups
}

func isLabel(tokens []token, i int) bool {
	return tokens[i].solid() && i+1 < len(tokens) && strings.Contains(":=：", tokens[i+1].wording())
}

func labelledGroups(tokens []token) (groups []group) {
	for i := 0; i < len(tokens); i++ {
		beforeABar := i == 0 && len(tokens) > 1 && tokens[0].kind == letter && tokens[1].text == "|"
		if !isLabel(tokens, i) && !beforeABar {
			continue
		}
		g := group{label: tokens[i].name(), start: i, inner: i + 1, end: i + 1}
		empty := false // a word in place of the rings says so
		for ; g.end < len(tokens) && !isLabel(tokens, g.end); g.end++ {
			t := tokens[g.end]
			if t.kind == number && !empty {
				g.rings = append(g.rings, t.value)
			} else if t.kind == word && g.rings == nil && !empty {
				empty = true
			} else if t.kind != sign {
				break
			}
		}
		if g.end == len(tokens) || tokens[g.end].kind != arrow { // "1: 2 -> 3" is a move
			groups = append(groups, g)
		}
		i = g.end - 1
	}
	return groups
}

func bareGroups(tokens []token) []group {
	groups := []group{{end: len(tokens)}}
	for _, t := range tokens {
		last := &groups[len(groups)-1]
		switch {
		case t.kind == number:
			last.rings = append(last.rings, t.value)
		case t.text == "|":
			groups = append(groups, group{end: len(tokens)})
		case t.kind != sign:
			return nil
		}
	}
	if len(trim(tokens)) == 0 {
		return nil
	}
	if len(groups) >= solver.MinTowers+2 && tokens[0].text == "|" && tokens[len(tokens)-1].text == "|" {
		return groups[1 : len(groups)-1]
	}
	return groups
}

// newState makes a state of each tower's labels. Zeros only fill a stack up,
// unless there is just one, which is then the smallest ring.
func newState(stacks [][]int) state {
	var s state
	all := slices.Concat(stacks...)
	zeros := len(all) - len(slices.DeleteFunc(slices.Clone(all), isZero))
	padded := !slices.ContainsFunc(stacks, func(stack []int) bool { return len(stack) != len(stacks[0]) })
	if zeros > 1 || padded {
		all = slices.DeleteFunc(all, isZero)
	}
	s.rings = slices.Compact(slices.Sorted(slices.Values(all)))
	s.valid = len(s.rings) == len(all) && len(all) > 0 && len(all) <= solver.MaxRings && s.rings[0] >= 0
	if !s.valid {
		return s
	}
	letters := make([]byte, len(all))
	for t, stack := range stacks {
		previous := -1
		for _, label := range stack {
			ring, counts := slices.BinarySearch(s.rings, label)
			if !counts {
				continue
			}
			letters[ring] = 'A' + byte(t)
			s.rising = s.rising || previous >= 0 && ring > previous
			s.falling = s.falling || ring < previous
			previous = ring
		}
	}
	s.position, _ = solver.ParsePosition(string(letters)) // they are all towers
	return s
}

func isZero(label int) bool { return label == 0 }

// opening returns the position that a run began in, if the state is that or one
// move after it.
func (s *state) opening(opt Options) (solver.Position, bool) {
	if !s.valid {
		return solver.Position{}, false
	}
	rings := len(s.rings)
	start := solver.Stack(rings, s.position.Tower(solver.Ring(rings)))
	if opt.Start.Rings() == rings {
		start = opt.Start
	}
	m, moved := moveBetween(start, s.position)
	return start, start == s.position || moved && m.Ring == start.Top(m.From)
}

// moveBetween returns the move of the one ring in which two positions differ.
func moveBetween(a, b solver.Position) (m solver.Move, found bool) {
	if a.Rings() != b.Rings() {
		return m, false
	}
	for i := range a.Rings() {
		r := solver.Ring(i + 1)
		if a.Tower(r) == b.Tower(r) {
			continue
		}
		if found {
			return m, false
		}
		m, found = solver.Move{Ring: r, From: a.Tower(r), To: b.Tower(r)}, true
	}
	return m, found
}

// rearranged returns a position with each tower's rings on another.
func rearranged(p solver.Position, to []solver.Tower) solver.Position {
	letters := []byte(p.String())
	for i, letter := range letters {
		if t := int(letter - 'A'); t < len(to) {
			letters[i] = 'A' + byte(to[t])
		}
	}
	moved, _ := solver.ParsePosition(string(letters)) // they are all towers
	return moved
}
