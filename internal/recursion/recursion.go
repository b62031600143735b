// Package recursion steps through the classic function one line at a time, forwards
// and backwards, without running it:
//
//	func hanoi(n int, src, dst, via Tower) {
//		if n == 0 { return }       // Base
//		hanoi(n-1, src, via, dst)  // FirstCall
//		move(n, src, dst)          // Move
//		hanoi(n-1, via, dst, src)  // SecondCall
//	}                              // Return
//
// A Point is the call stack at one moment. Everything else follows from that, so any
// moment of 64 rings is reached at once.
package recursion

import (
	"fmt"
	"math/bits"
	"slices"

	"hanoi/solver"
)

// A Line is where a call is in the function.
type Line int

// The lines at which a step stops. Only a call for no rings stops at Base.
const (
	Base       Line = iota
	FirstCall       // is about to be made, or under way
	Move            // has been made, or its ring is flying
	SecondCall      // is about to be made, or under way
	Return
)

// A Call is one frame of the stack.
type Call struct {
	Rings         int
	From, To, Via solver.Tower
	Line          Line
}

// String returns the call with its arguments: "hanoi(2, A, B, C)".
func (c Call) String() string {
	return fmt.Sprintf("hanoi(%d, %v, %v, %v)", c.Rings, c.From, c.To, c.Via)
}

// Moves returns how many moves the call makes in all: 2ⁿ − 1.
func (c Call) Moves() uint64 { return 1<<c.Rings - 1 }

// OwnMove returns the one move that the call makes itself.
func (c Call) OwnMove() solver.Move {
	return solver.Move{Ring: solver.Ring(c.Rings), From: c.From, To: c.To}
}

// Callee returns the call that it makes at FirstCall or SecondCall, at its first line.
func (c Call) Callee(at Line) Call {
	if at == FirstCall {
		return Call{Rings: c.Rings - 1, From: c.From, To: c.Via, Via: c.To}.entered()
	}
	return Call{Rings: c.Rings - 1, From: c.Via, To: c.To, Via: c.From}.entered()
}

func (c Call) entered() Call {
	c.Line = min(FirstCall, Line(c.Rings))
	return c
}

func (c Call) finished() Call {
	if c.Rings > 0 {
		c.Line = Return
	}
	return c
}

// Root returns the call that solves a puzzle, or false if it is not one stack on three towers.
func Root(p solver.Puzzle) (Call, bool) {
	rings := p.Start.Rings()
	from, to := p.Start.Tower(1), p.Goal.Tower(1)
	stacks := p.Start == solver.Stack(rings, from) && p.Goal == solver.Stack(rings, to)
	if p.Towers != solver.MinTowers || !stacks || from == to {
		return Call{}, false
	}
	const sumOfTowers = 0 + 1 + 2
	return Call{Rings: rings, From: from, To: to, Via: sumOfTowers - from - to}.entered(), true
}

// A Point is a moment in the run of a function. It never changes.
type Point struct {
	Root  Call
	Stack []Call // outermost first; empty once the root has returned
}

// Start returns the point at which a call begins.
func Start(root Call) Point { return Point{Root: root, Stack: []Call{root}} }

// End returns the point after it has returned.
func End(root Call) Point { return Point{Root: root} }

// AtMove returns the point at which move k is made, counted from 1. For 0 it is the start.
func AtMove(root Call, k uint64) Point {
	if k == 0 {
		return Start(root)
	}
	p := Point{Root: root}
	for c := root; ; c = c.Callee(c.Line) {
		own := uint64(1) << (c.Rings - 1) // the number of its own move, within the call
		switch {
		case k == own:
			c.Line = Move
			p.Stack = append(p.Stack, c)
			return p
		case k > own:
			c.Line = SecondCall
			k -= own
		}
		p.Stack = append(p.Stack, c)
	}
}

// Entering returns the first point of the call whose own move is move k.
func Entering(root Call, k uint64) Point { return AtMove(root, k).at(FirstCall) }

// RingOf returns the ring of move k: the place of the last 1 in its binary digits.
func RingOf(k uint64) solver.Ring { return solver.Ring(bits.TrailingZeros64(k) + 1) }

// Done reports whether the root has returned.
func (p Point) Done() bool { return len(p.Stack) == 0 }

// AtStart reports whether no step has been made.
func (p Point) AtStart() bool { return len(p.Stack) == 1 && p.Stack[0] == p.Root }

// Current returns the innermost call. The point must not be done.
func (p Point) Current() Call { return p.Stack[len(p.Stack)-1] }

// Made returns how many moves have been made.
func (p Point) Made() (made uint64) {
	if p.Done() {
		return p.Root.Moves()
	}
	for _, c := range p.Stack {
		switch c.Line {
		case Move, SecondCall:
			made += 1 << (c.Rings - 1)
		case Return:
			made += c.Moves()
		default:
		}
	}
	return made
}

// OwnMoveOf returns the number of the move that the call at some depth of the stack makes itself.
func (p Point) OwnMoveOf(depth int) uint64 {
	before := Point{Stack: p.Stack[:depth+1]}.at(FirstCall).Made()
	return before + 1<<max(p.Stack[depth].Rings-1, 0)
}

// at returns the point with the innermost call at another line.
func (p Point) at(line Line) Point {
	p.Stack = slices.Clone(p.Stack)
	p.Stack[len(p.Stack)-1].Line = line
	return p
}

func (p Point) push(c Call) Point {
	p.Stack = append(slices.Clip(p.Stack), c)
	return p
}

func (p Point) pop() Point {
	p.Stack = p.Stack[:len(p.Stack)-1]
	return p
}

// Next returns the point one step on. After the end there is only the end.
func (p Point) Next() Point {
	if p.Done() {
		return p
	}
	switch c := p.Current(); c.Line {
	case FirstCall, SecondCall:
		return p.push(c.Callee(c.Line))
	case Move:
		return p.at(SecondCall)
	default:
		caller := p.pop()
		if caller.Done() {
			return caller
		}
		return caller.at(caller.Current().Line + 1)
	}
}

// Previous returns the point one step back. Before the start there is only the start.
func (p Point) Previous() Point {
	if p.Done() {
		return p.push(p.Root.finished())
	}
	switch c := p.Current(); {
	case p.AtStart():
		return p
	case c.Line == Base || c.Line == FirstCall:
		return p.pop()
	case c.Line == SecondCall:
		return p.at(Move)
	default:
		return p.at(c.Line - 1).push(c.Callee(c.Line - 1).finished())
	}
}

// AtACall reports whether the next step would make a call.
func (p Point) AtACall() bool {
	return !p.Done() && (p.Current().Line == FirstCall || p.Current().Line == SecondCall)
}

// Over is Next, but goes through a call to its last line in one step.
func (p Point) Over() Point {
	if !p.AtACall() {
		return p.Next()
	}
	c := p.Current()
	return p.push(c.Callee(c.Line).finished())
}
