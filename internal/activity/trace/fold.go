package trace

import (
	"sort"

	"hanoi/internal/recursion"
)

// A node is a call in the part of the tree that is shown.
type node struct {
	start    recursion.Point
	children []*node
	leaves   int // under it, or 1
}

// foldedRows is how much is shown of a tree that does not fit whole.
const foldedRows = 4

// A fold is the part of a trace's tree that fits in some room: all of it, or else the calls around a point.
type fold struct {
	top   *node
	above int // how many rows are folded away over it
	rows  int
	whole bool // nothing is folded away under it
}

func newFold(at recursion.Point, mostRows, mostLeaves int) fold {
	if whole := grow(recursion.Start(at.Trace), at, mostRows, mostLeaves); whole.whole {
		return whole
	}
	rows := min(mostRows, foldedRows)
	// The top is the deepest call that fills the rows. The current call stays in view, and its caller if it can.
	current := len(at.Stack) - 1
	best := grow(recursion.Start(at.Trace), at, rows, mostLeaves)
	for depth := current; depth >= 0; depth-- {
		f := grow(at.StartOf(depth), at, rows, mostLeaves)
		f.above = depth
		if depth+f.rows <= current {
			break
		}
		best = f
		fills := f.rows == rows || !f.whole
		if fills && (depth < current || f.whole) {
			break
		}
	}
	return best
}

// grow adds rows under a call for as long as they fit.
func grow(start, at recursion.Point, mostRows, mostLeaves int) fold {
	f := fold{top: &node{start: start}, rows: 1}
	for row := []*node{f.top}; ; f.rows++ {
		var next []*node
		for _, n := range row {
			for _, child := range around(n.start.Children(), at, mostLeaves/2) {
				n.children = append(n.children, &node{start: child})
			}
			next = append(next, n.children...)
		}
		f.whole = len(next) == 0
		if f.whole || f.rows == mostRows || f.top.count() > mostLeaves {
			for _, n := range row {
				n.children = nil
			}
			f.top.count()
			return f
		}
		row = next
	}
}

// around returns at most some of a call's children: those nearest to a point.
func around(children []recursion.Point, at recursion.Point, most int) []recursion.Point {
	most = max(most, 3)
	if len(children) <= most {
		return children
	}
	begun := sort.Search(len(children), func(i int) bool { return children[i].Made() > at.Made() })
	first := max(0, min(begun-1-most/2, len(children)-most))
	return children[first : first+most]
}

// count works out the leaves of a node and of all under it.
func (n *node) count() int {
	n.leaves = 0
	for _, child := range n.children {
		n.leaves += child.count()
	}
	n.leaves = max(n.leaves, 1)
	return n.leaves
}
