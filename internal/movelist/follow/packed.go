package follow

import (
	"iter"

	"hanoi/solver"
)

// packedMoves are legal moves in one byte each, without their rings. They are kept
// in blocks, so that growing never copies them.
type packedMoves struct{ blocks [][]byte }

func (p *packedMoves) add(from, to solver.Tower) {
	const blockSize = 1 << 14
	if len(p.blocks) == 0 || len(p.blocks[len(p.blocks)-1]) == blockSize {
		p.blocks = append(p.blocks, nil)
	}
	last := &p.blocks[len(p.blocks)-1]
	*last = append(*last, byte(from)*solver.MaxTowers+byte(to))
}

// from yields the moves, with the rings that they take from a start, and with each tower renamed.
func (p packedMoves) from(start solver.Position, towers []solver.Tower) iter.Seq[solver.Move] {
	return func(yield func(solver.Move) bool) {
		var stacks [solver.MaxTowers][]solver.Ring // bottom ring first
		for r := solver.Ring(start.Rings()); r > 0; r-- {
			stacks[start.Tower(r)] = append(stacks[start.Tower(r)], r)
		}
		for _, block := range p.blocks {
			for _, packed := range block {
				m := solver.Move{From: towers[packed/solver.MaxTowers], To: towers[packed%solver.MaxTowers]}
				top := len(stacks[m.From]) - 1 // there is one: the move was legal when it was added
				m.Ring = stacks[m.From][top]
				stacks[m.From] = stacks[m.From][:top]
				stacks[m.To] = append(stacks[m.To], m.Ring)
				if !yield(m) {
					return
				}
			}
		}
	}
}
