package movelist

import "slices"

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
