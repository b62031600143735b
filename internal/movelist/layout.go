package movelist

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/solver"
)

// A layout is how a program prints the towers' contents.
type layout struct {
	style   style
	size    int      // how many groups make a state
	oneLine bool     // they share a line; otherwise each has its own
	labels  []string // of the towers, if they have any
	prefix  string   // the wording before the label, where each has its own line
	width   int      // how many numbers a bare line has, as zeros fill it up
	upright bool     // each line is a level of all the towers, and not one tower
	count   int      // of the states in the sample
}

// find returns the groups in a line that belong to a state, and the line's other tokens.
func (y *layout) find(tokens []token) (groups []group, rest []token) {
	groups = y.pick(y.style.groups(tokens), tokens)
	if groups == nil {
		return nil, tokens
	}
	start := groups[0].start
	if y.labels == nil {
		start = groups[0].inner
	}
	return groups, slices.Concat(tokens[:start], tokens[groups[len(groups)-1].end:])
}

// pick returns those of a line's groups that the layout expects.
func (y *layout) pick(groups []group, tokens []token) []group {
	if y.oneLine && y.labels != nil {
		for end := len(groups); end >= y.size; end-- {
			if window := groups[end-y.size : end]; y.hasAllLabels(window) {
				return window
			}
		}
		return nil
	}
	if y.oneLine && len(groups) == y.size {
		return groups
	}
	if y.oneLine || len(groups) == 0 {
		return nil
	}
	g := groups[len(groups)-1] // a prompt may stand before it
	switch {
	case y.style == bare && (len(groups) > 1 || len(g.rings) != y.width):
		return nil
	case y.labels == nil && len(groups) > 1, y.style == labelled && len(trim(tokens[g.end:])) > 0:
		return nil
	case y.labels != nil && (!slices.Contains(y.labels, g.label) || prefixOf(g, tokens) != y.prefix):
		return nil
	}
	return groups[len(groups)-1:]
}

// prefixOf returns the word right before a group's label, if there is one.
func prefixOf(g group, tokens []token) string {
	if g.start == 0 || tokens[g.start-1].kind == sign {
		return ""
	}
	return tokens[g.start-1].text
}

func (y *layout) hasAllLabels(groups []group) bool {
	return !slices.ContainsFunc(y.labels, func(label string) bool {
		return !slices.ContainsFunc(groups, func(g group) bool { return g.label == label })
	})
}

// A collector puts a state together from the groups of one line or several.
type collector struct {
	layout *layout
	groups []group
}

// add takes a line's groups, and returns the state that they complete, if any.
// A line that has none, and is not blank, ends a state that was begun.
func (c *collector) add(groups []group, l *line) (state, bool) {
	y := c.layout
	if groups == nil && !l.blank() {
		c.groups = c.groups[:0]
	}
	c.groups = append(c.groups, groups...)
	if len(c.groups) < y.size {
		return state{}, false
	}
	stacks := make([][]int, y.size)
	for i, g := range c.groups {
		if y.labels != nil {
			i = slices.Index(y.labels, g.label)
		}
		stacks[i] = append(stacks[i], g.rings...)
	}
	if y.upright {
		stacks = transposed(stacks)
	}
	c.groups = c.groups[:0]
	s := newState(stacks)
	s.line = *l
	return s, true
}

func transposed(levels [][]int) [][]int {
	stacks := make([][]int, len(levels[0]))
	for _, level := range levels {
		for t, label := range level {
			stacks[t] = append(stacks[t], label)
		}
	}
	return stacks
}

// towers returns how many towers a state has.
func (y *layout) towers() int {
	if y.upright {
		return y.width
	}
	return y.size
}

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
