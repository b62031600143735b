package movelist

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/solver"
)

// findStates looks for a layout under which the sample has the same rings again
// and again, from a full stack on. It takes those states out of the lines.
func (l *learner) findStates() {
	for _, s := range []style{bracketed, labelled, bare} {
		groups := make([][]group, len(l.lines))
		for i, line := range l.lines {
			groups[i] = s.groups(line.tokens)
		}
		for _, y := range l.layouts(s, groups) {
			y.count = l.countStates(y, groups)
			if y.count > 0 && (l.states == nil || y.count > l.states.count) {
				l.states = y
			}
		}
	}
	if l.states == nil {
		return
	}
	for _, line := range l.lines {
		groups, rest := l.states.find(line.tokens)
		line.tokens = rest
		line.isState = groups != nil
	}
}

// layouts returns the layouts that the first lines with groups suggest. Of two that
// fit equally well, the earlier is the better.
func (l *learner) layouts(s style, groups [][]group) (all []*layout) {
	const firstLines = 24
	var found []int
	for i := range groups {
		if len(groups[i]) > 0 && len(found) < firstLines {
			found = append(found, i)
		}
	}
	seen := map[string]bool{}
	add := func(y layout, window []group) {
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
				add(layout{style: s, size: size, oneLine: true}, groups[i][end-size:end])
			}
			var window []group
			for _, j := range found[n:min(n+size, len(found))] {
				window = append(window, groups[j][len(groups[j])-1])
			}
			y := layout{style: s, size: size, prefix: prefixOf(window[0], l.lines[i].tokens)}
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
func (l *learner) countStates(y *layout, groups [][]group) (count int) {
	c := collector{layout: y}
	var rings []int
	misfits := 0
	for i, line := range l.lines {
		s, complete := c.add(y.pick(groups[i], line.tokens), line.line)
		if !complete {
			continue
		}
		_, opens := s.opening(l.opt)
		lettered := y.labels != nil && kindOf(y.labels[0]) != number // numbers may be steps
		if count == 0 && s.valid && y.style == bracketed && lettered && y.isUnmistakable(s.rings, 1) {
			opens = true // it may be the only one, below the moves
		}
		switch {
		case count == 0 && !opens:
			return 0
		case s.valid && slices.Equal(s.rings, rings) || opens && (count == 0 || s.rings[0] == rings[0]):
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
func (y *layout) isUnmistakable(rings []int, count int) bool {
	if count == 0 || y.style == bare {
		return false
	}
	n, named := nameTowers(y.labels, Options{})
	fromOne := rings[len(rings)-1] == len(rings)
	return fromOne && (len(rings) > 1 || count > 1) && (y.style == bracketed || named && !n.free)
}

// useStates has the moves taken from the states.
func (l *learner) useStates() error {
	if l.states == nil {
		return fmt.Errorf("%w: no lines show the towers' contents, from a full stack on", errNoMoves)
	}
	l.templates = nil
	l.format = StatesFormat
	l.naming = naming{names: series[0].names[:l.states.towers()], plain: true}
	l.alignment.towers = inOrder(l.states.towers())
	for _, s := range groupShapes(l.lines, l.names) {
		if len(s.rows) > 2 && 2*len(s.rows) >= l.states.count {
			l.roles[s.key] = RoleTrace // such as "Step 3:" above each state
		}
	}
	l.remark("the moves are taken from the towers' contents")
	if n, named := nameTowers(l.states.labels, l.opt); l.states.labels != nil && named && len(n.names) == l.states.size {
		l.naming = n
		l.alignment.towers = towersOf(l.states.labels, &n)
		l.remark(namingRemark)
	}
	return nil
}

// towersOf returns the towers that some labels name, or nil if one names none.
func towersOf(labels []string, n *naming) (towers []solver.Tower) {
	for _, label := range labels {
		t := slices.IndexFunc(n.names, func(name string) bool { return strings.EqualFold(name, label) })
		if t < 0 {
			return nil
		}
		towers = append(towers, solver.Tower(t))
	}
	return towers
}

func inOrder(n int) (towers []solver.Tower) {
	for t := range solver.Tower(n) {
		towers = append(towers, t)
	}
	return towers
}
