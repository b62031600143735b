package state

import (
	"fmt"
	"slices"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// A finder tries layouts on the first lines of a text.
type finder struct {
	lines [][]scan.Token
	blank []bool
	start solver.Position // zero unless it is stated
}

// Find returns the layout under which some lines have the same rings again and again,
// from a full stack or a stated start on. If there is none, it returns nil.
func Find(sample []scan.Line, lines [][]scan.Token, start solver.Position) (best *Layout) {
	f := finder{lines: lines, start: start}
	for _, l := range sample {
		f.blank = append(f.blank, l.Blank())
	}
	for _, s := range []style{bracketed, labelled, bare} {
		groups := make([][]group, len(lines))
		for i, tokens := range lines {
			groups[i] = s.groups(tokens)
		}
		for _, y := range f.layouts(s, groups) {
			y.seen = f.countStates(y, groups)
			if y.seen > 0 && (best == nil || y.seen > best.seen) {
				best = y
			}
		}
	}
	return best
}

// layouts returns the layouts that the first lines with groups suggest. Of two that
// fit equally well, the earlier is the better.
func (f finder) layouts(s style, groups [][]group) (all []*Layout) {
	const firstLines = 24
	var found []int
	for i := range groups {
		if len(groups[i]) > 0 && len(found) < firstLines {
			found = append(found, i)
		}
	}
	seen := map[string]bool{}
	add := func(y Layout, window []group) {
		for _, labels := range [][]string{labelsOf(window), nil} {
			y := y
			y.labels = labels
			key := fmt.Sprint(y.size, y.oneLine, slices.Sorted(slices.Values(labels)), y.prefix, y.width, y.upright)
			if !seen[key] && (labels != nil || s != labelled) {
				seen[key] = true
				all = append(all, &y)
			}
		}
	}
	for size := 2; size <= solver.MaxTowers; size++ {
		for n, i := range found {
			for end := min(len(groups[i]), 2*solver.MaxTowers); end >= size && size >= solver.MinTowers; end-- {
				add(Layout{style: s, size: size, oneLine: true}, groups[i][end-size:end])
			}
			var window []group
			for _, j := range found[n:min(n+size, len(found))] {
				window = append(window, groups[j][len(groups[j])-1])
			}
			y := Layout{style: s, size: size, prefix: prefixOf(window[0], f.lines[i])}
			if s == bare {
				y.width = len(window[0].rings)
			}
			if len(window) == size && size >= solver.MinTowers {
				add(y, window)
			}
			y.upright = true
			if len(window) == size && y.width >= solver.MinTowers && y.width <= solver.MaxTowers {
				add(y, window)
			}
		}
	}
	return all
}

// labelsOf returns the labels of some groups, or nil unless they all differ.
func labelsOf(groups []group) (labels []string) {
	for _, g := range groups {
		if g.label == "" || slices.Contains(labels, g.label) {
			return nil
		}
		labels = append(labels, g.label)
	}
	return labels
}

// countStates returns how many states the sample has under a layout, or 0 if the
// layout does not fit.
func (f finder) countStates(y *Layout, groups [][]group) (count int) {
	c := Collector{layout: y}
	var rings []int
	misfits := 0
	for i, tokens := range f.lines {
		s, complete := c.add(y.pick(groups[i], tokens), f.blank[i])
		if !complete {
			continue
		}
		_, opens := s.Opening(f.start)
		lettered := y.labels != nil && scan.KindOf(y.labels[0]) != scan.Number // numbers may be steps
		if count == 0 && s.valid() && y.style == bracketed && lettered && y.isUnmistakable(s.rings, 1) {
			opens = true // it may be the only one, below the moves
		}
		switch {
		case count == 0 && !opens:
			return 0
		case s.valid() && slices.Equal(s.rings, rings) || opens && (count == 0 || s.rings[0] == rings[0]):
			rings = s.rings
			count++
		default:
			misfits++
		}
	}
	if 4*misfits > count || count < 3 && !y.isUnmistakable(rings, count) {
		return 0
	}
	return count
}

// isUnmistakable reports whether only one or two states are enough to believe in a layout.
func (y *Layout) isUnmistakable(rings []int, count int) bool {
	if count == 0 || y.style == bare {
		return false
	}
	n, named := naming.NewTowers(y.labels, board.Given{})
	fromOne := rings[len(rings)-1] == len(rings)
	return fromOne && (len(rings) > 1 || count > 1) && (y.style == bracketed || named && !n.IsFree())
}
