package machine

import (
	"slices"

	"golang.org/x/tools/go/ssa"
)

// edge returns what goes from the end of one block to the start of its next with some index.
func (c *compiler) edge(from *ssa.BasicBlock, next int) func(*goroutine) {
	to := from.Succs[next]
	way := slices.Index(to.Preds, from)
	if next == 1 && from.Succs[0] == to { // both branches lead there
		way += 1 + slices.Index(to.Preds[way+1:], from)
	}
	var sources, targets []span
	for _, in := range to.Instrs {
		if phi, isPhi := in.(*ssa.Phi); isPhi {
			sources = append(sources, c.span(phi.Edges[way]))
			targets = append(targets, c.span(phi))
		}
	}
	starts := c.starts
	return func(g *goroutine) {
		g.top().pc = starts[to.Index]
		if len(sources) > 0 {
			values := g.gather(sources) // all are read before any is written
			for _, target := range targets {
				values = values[copy(g.in(target), values):]
			}
		}
	}
}

// goesBack reports whether a block can jump to one that is not later. Every loop has such a block.
func goesBack(from *ssa.BasicBlock) bool {
	return slices.ContainsFunc(from.Succs, func(to *ssa.BasicBlock) bool { return to.Index <= from.Index })
}

func (c *compiler) jump(in *ssa.Jump) instruction {
	return instruction{run: c.edge(in.Block(), 0), repeats: goesBack(in.Block())}
}

func (c *compiler) branch(in *ssa.If) instruction {
	condition, then, otherwise := c.reg(in.Cond), c.edge(in.Block(), 0), c.edge(in.Block(), 1)
	return instruction{repeats: goesBack(in.Block()), run: func(g *goroutine) {
		if g.r[condition] != 0 {
			then(g)
		} else {
			otherwise(g)
		}
	}}
}
