package state

import (
	"slices"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// A Layout is how a program prints the towers' contents. Once found, it never changes.
type Layout struct {
	style   style
	size    int      // how many groups make a state
	oneLine bool     // they share a line; otherwise each has its own
	labels  []string // of the towers, if they have any
	prefix  string   // the wording before the label, where each has its own line
	width   int      // how many numbers a bare line has, as zeros fill it up
	upright bool     // each line is a level of all the towers, and not one tower
	seen    int      // how many states the sample has
}

// find returns the groups in a line that belong to a state, and the line's other tokens.
func (y *Layout) find(tokens []scan.Token) (groups []group, rest []scan.Token) {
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
func (y *Layout) pick(groups []group, tokens []scan.Token) []group {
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
	case y.labels == nil && len(groups) > 1, y.style == labelled && len(scan.Trim(tokens[g.end:])) > 0:
		return nil
	case y.labels != nil && (!slices.Contains(y.labels, g.label) || prefixOf(g, tokens) != y.prefix):
		return nil
	}
	return groups[len(groups)-1:]
}

// prefixOf returns the word right before a group's label, if there is one.
func prefixOf(g group, tokens []scan.Token) string {
	if g.start == 0 || tokens[g.start-1].Kind == scan.Sign {
		return ""
	}
	return tokens[g.start-1].Text
}

func (y *Layout) hasAllLabels(groups []group) bool {
	return !slices.ContainsFunc(y.labels, func(label string) bool {
		return !slices.ContainsFunc(groups, func(g group) bool { return g.label == label })
	})
}

// A Collector puts states together from the lines of one text.
type Collector struct {
	layout *Layout
	order  []solver.Tower
	groups []group
}

// NewCollector returns a collector that has a state's stacks on some towers, in the order printed.
func (y *Layout) NewCollector(order []solver.Tower) *Collector {
	return &Collector{layout: y, order: order}
}

// Collect takes the next line. It returns the tokens that belong to no state, and the state
// that the line completes, or nil.
func (c *Collector) Collect(l scan.Line, tokens []scan.Token) (rest []scan.Token, done *State) {
	groups, rest := c.layout.find(tokens)
	s, complete := c.add(groups, l.Blank())
	if !complete {
		return rest, nil
	}
	s.Line = l
	s.Position = board.Rearranged(s.Position, c.order)
	return rest, &s
}

// add takes a line's groups, and returns the state that they complete, if any.
// A line that has none, and is not blank, ends a state that was begun.
func (c *Collector) add(groups []group, blank bool) (State, bool) {
	y := c.layout
	if groups == nil && !blank {
		c.groups = c.groups[:0]
	}
	c.groups = append(c.groups, groups...)
	if len(c.groups) < y.size {
		return State{}, false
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
	return newState(stacks), true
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

// Towers returns how many towers a state has.
func (y *Layout) Towers() int {
	if y.upright {
		return y.width
	}
	return y.size
}

// Count returns how many states the sample has.
func (y *Layout) Count() int { return y.seen }

// Labels returns the towers' labels, or nil if they have none.
func (y *Layout) Labels() []string { return slices.Clone(y.labels) }

// Strip returns the tokens of a line that belong to no state.
func (y *Layout) Strip(tokens []scan.Token) []scan.Token {
	_, rest := y.find(tokens)
	return rest
}
