package state

import (
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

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
func (s style) groups(tokens []scan.Token) []group {
	switch s {
	case bracketed:
		return bracketedGroups(tokens)
	case labelled:
		return labelledGroups(tokens)
	default:
		return bareGroups(tokens)
	}
}

func bracketedGroups(tokens []scan.Token) (groups []group) {
	var g group
	open := false
	label := -1
	for i, t := range tokens {
		switch {
		case t.Text == "[" || t.Text == "(" || t.Text == "{":
			g = group{start: i, inner: i}
			if label >= 0 {
				g.label, g.start = tokens[label].Name(), label
			}
			open = true
		case open && (t.Text == "]" || t.Text == ")" || t.Text == "}"):
			g.end = i + 1
			groups = append(groups, g)
			open, label = false, -1
		case open && t.Kind == scan.Number && !scan.IsLabel(tokens, i):
			g.rings = append(g.rings, t.Value)
		case open && t.Kind == scan.Word && !scan.IsLabel(tokens, i) && i+1 < len(tokens) && !tokens[i+1].Solid():
			// It stands in place of the rings, as in "[empty]".
		case t.Solid():
			open, label = false, i
		}
	}
	return groups
}

func labelledGroups(tokens []scan.Token) (groups []group) {
	for i := 0; i < len(tokens); i++ {
		beforeABar := i == 0 && len(tokens) > 1 && tokens[0].Kind == scan.Letter && tokens[1].Text == "|"
		if !scan.IsLabel(tokens, i) && !beforeABar {
			continue
		}
		g := group{label: tokens[i].Name(), start: i, inner: i + 1, end: i + 1}
		empty := false // a word in place of the rings says so
		for ; g.end < len(tokens) && !scan.IsLabel(tokens, g.end); g.end++ {
			t := tokens[g.end]
			if t.Kind == scan.Number && !empty {
				g.rings = append(g.rings, t.Value)
			} else if t.Kind == scan.Word && g.rings == nil && !empty {
				empty = true
			} else if t.Kind != scan.Sign {
				break
			}
		}
		if g.end == len(tokens) || tokens[g.end].Kind != scan.Arrow { // "1: 2 -> 3" is a move
			groups = append(groups, g)
		}
		i = g.end - 1
	}
	return groups
}

func bareGroups(tokens []scan.Token) []group {
	groups := []group{{end: len(tokens)}}
	for _, t := range tokens {
		last := &groups[len(groups)-1]
		switch {
		case t.Kind == scan.Number:
			last.rings = append(last.rings, t.Value)
		case t.Text == "|":
			groups = append(groups, group{end: len(tokens)})
		case t.Kind != scan.Sign:
			return nil
		}
	}
	if len(scan.Trim(tokens)) == 0 {
		return nil
	}
	if len(groups) >= solver.MinTowers+2 && tokens[0].Text == "|" && tokens[len(tokens)-1].Text == "|" {
		return groups[1 : len(groups)-1]
	}
	return groups
}
