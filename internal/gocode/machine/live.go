package machine

import (
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A liveWord is a register that may still be read. No other is part of a state.
type liveWord struct {
	reg   reg
	isRef bool
}

func noneLive(int) []liveWord { return nil }

func (fn *function) liveAt(pc int) []liveWord {
	if fn.lives == nil {
		fn.lives = make([][]liveWord, len(fn.code))
	}
	if fn.lives[pc] == nil {
		fn.lives[pc] = append([]liveWord{}, fn.live(pc)...)
	}
	return fn.lives[pc]
}

// wordsOf returns the registers of a value that begins at one of them.
func wordsOf(s *shape, from reg) []liveWord {
	words := make([]liveWord, s.size())
	for i := range words {
		words[i].reg = from + reg(i)
	}
	for _, ref := range s.refs {
		words[ref].isRef = true
	}
	return words
}

type valueSet map[ssa.Value]bool

// stepBack makes a set of the values that are live after an instruction into that of those before it.
func (live valueSet) stepBack(in ssa.Instruction) {
	if v, isValue := in.(ssa.Value); isValue {
		delete(live, v)
	}
	if _, isPhi := in.(*ssa.Phi); isPhi {
		return // its operands are read on the way to its block
	}
	for _, operand := range in.Operands(nil) {
		live.add(*operand)
	}
}

func (live valueSet) add(v ssa.Value) {
	switch v.(type) {
	case nil, *ssa.Const, *ssa.Global, *ssa.Function, *ssa.Builtin: // these are in every new frame
	default:
		live[v] = true
	}
}

// liveBefore returns the values that are live before an instruction of a block, given those at each block's start.
func liveBefore(block *ssa.BasicBlock, index int, atStart []valueSet) valueSet {
	live := valueSet{}
	for _, next := range block.Succs {
		maps.Copy(live, atStart[next.Index])
		for _, in := range next.Instrs {
			phi, isPhi := in.(*ssa.Phi)
			for way, from := range next.Preds {
				if isPhi && from == block {
					live.add(phi.Edges[way])
				}
			}
		}
	}
	for _, in := range slices.Backward(block.Instrs[index:]) {
		live.stepBack(in)
	}
	return live
}

func liveAtStarts(fn *ssa.Function) []valueSet {
	atStart := make([]valueSet, len(fn.Blocks))
	for changed := true; changed; {
		changed = false
		for _, block := range slices.Backward(fn.Blocks) {
			live := liveBefore(block, 0, atStart)
			changed = changed || len(live) > len(atStart[block.Index])
			atStart[block.Index] = live
		}
	}
	return atStart
}

// liveness returns what gives the live registers before each of a function's instructions.
func (c *compiler) liveness(sources []ssa.Instruction) func(pc int) []liveWord {
	fn := c.fn.source
	var atStart []valueSet
	return func(pc int) []liveWord {
		if atStart == nil {
			atStart = liveAtStarts(fn)
		}
		live := valueSet{}
		if pc < len(sources) {
			block := sources[pc].Block()
			live = liveBefore(block, slices.Index(block.Instrs, sources[pc]), atStart)
		}
		if fn.Recover != nil { // a panic can lead there from anywhere
			maps.Copy(live, atStart[fn.Recover.Index])
		}
		var words []liveWord
		for v := range live {
			if s, hasRegisters := c.spans[v]; hasRegisters {
				words = append(words, wordsOf(c.shapeOfValue(v), s.from)...)
			}
		}
		slices.SortFunc(words, func(a, b liveWord) int { return int(a.reg - b.reg) })
		return words
	}
}
