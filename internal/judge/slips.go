package judge

import (
	"slices"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

// A recursion is the textbook solver, with room for a slip:
//
//	func hanoi(n, from, to, via) {
//		if n == 0 { return }
//		hanoi(n-1, from, via, to)
//		move(n, from, to)
//		hanoi(n-1, via, to, from)
//	}
type recursion struct {
	first, second [3]role // the towers of the two calls
	order         order
	ringOne       int  // how many times a move of ring 1 is printed
	backwards     bool // a move is printed from its target to its source
}

// A role is one of a call's three towers.
type role int

const (
	from role = iota
	to
	via
)

var roleNames = [...]string{from: "source", to: "target", via: "spare"}

// An order says where the move is printed.
type order int

const (
	betweenCalls order = iota
	beforeCalls
	afterCalls
)

var textbook = recursion{first: [3]role{from, via, to}, second: [3]role{via, to, from}, ringOne: 1}

// A slip is a recursion that goes wrong, and what is wrong with it.
type slip struct {
	recursion
	fault string // it follows "These are exactly the moves of a solver "
}

func slips() (all []slip) {
	add := func(fault string, change func(*recursion)) {
		r := textbook
		change(&r)
		all = append(all, slip{recursion: r, fault: fault})
	}
	add("whose base case returns without moving ring 1",
		func(r *recursion) { r.ringOne = 0 })
	add("whose base case moves ring 1 and does not return, so that it is moved twice",
		func(r *recursion) { r.ringOne = 2 })
	add("that prints the move before both recursive calls, and not between them",
		func(r *recursion) { r.order = beforeCalls })
	add("that prints the move after both recursive calls, and not between them",
		func(r *recursion) { r.order = afterCalls })
	add("that prints each move's target before its source",
		func(r *recursion) { r.backwards = true })
	add("whose second recursive call has the same towers as its first",
		func(r *recursion) { r.second = r.first })
	add("whose first recursive call has the same towers as its second",
		func(r *recursion) { r.first = r.second })
	for _, pair := range [][2]role{{to, via}, {from, via}, {from, to}} {
		a, b := pair[0], pair[1]
		swapped := " recursive call has its " + roleNames[a] + " and " + roleNames[b] + " towers swapped"
		add("whose first"+swapped, func(r *recursion) { r.first[a], r.first[b] = r.first[b], r.first[a] })
		add("whose second"+swapped, func(r *recursion) { r.second[a], r.second[b] = r.second[b], r.second[a] })
	}
	return all
}

// run appends the moves that the recursion prints.
func (r *recursion) run(moves []solver.Move, n solver.Ring, towers [3]solver.Tower) []solver.Move {
	if n == 0 {
		return moves
	}
	call := func(roles [3]role) {
		moves = r.run(moves, n-1, [3]solver.Tower{towers[roles[from]], towers[roles[to]], towers[roles[via]]})
	}
	printAt := func(place order) {
		m := solver.Move{Ring: n, From: towers[from], To: towers[to]}
		if r.backwards {
			m.From, m.To = m.To, m.From
		}
		times := 1
		if n == 1 {
			times = r.ringOne
		}
		if place == r.order {
			moves = append(moves, slices.Repeat([]solver.Move{m}, times)...)
		}
	}
	printAt(beforeCalls)
	call(r.first)
	printAt(betweenCalls)
	call(r.second)
	printAt(afterCalls)
	return moves
}

// prints returns how many moves the recursion prints for some rings.
func (r *recursion) prints(rings int) int {
	ofRingOne := 1 << (rings - 1)
	return ofRingOne - 1 + r.ringOne*ofRingOne
}

// assignments are the source, target and spare that a solver may be called with,
// the usual ones first.
var assignments = [][3]solver.Tower{{0, 2, 1}, {0, 1, 2}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}

// findSlip runs each slip, and names the first that prints exactly the list's moves.
func findSlip(l *movelist.List) string {
	const mostRings = 17 // of a solver whose moves are all among those printed
	if l.Count != len(l.Printed) || l.Count < 3 || l.Puzzle.Towers != solver.MinTowers {
		return ""
	}
	same := func(ours, theirs solver.Move) bool {
		return ours.From == theirs.From && ours.To == theirs.To && (theirs.Ring == 0 || ours.Ring == theirs.Ring)
	}
	for _, towers := range assignments {
		for _, s := range slips() {
			for rings := 2; rings <= mostRings; rings++ {
				if s.prints(rings) != l.Count || !isStated(l, rings, towers) {
					continue
				}
				if slices.EqualFunc(s.run(nil, solver.Ring(rings), towers), l.Printed, same) {
					return "These are exactly the moves of a solver " + s.fault + "."
				}
			}
		}
	}
	return ""
}

// isStated reports whether a call fits what is known of the list's puzzle.
func isStated(l *movelist.List, rings int, towers [3]solver.Tower) bool {
	p := l.Puzzle
	ringsFit := rings == p.Start.Rings() || l.Inferred.Rings && l.Inferred.RingsShownBy == ""
	startFits := l.Inferred.Start || p.Start == solver.Stack(rings, towers[from])
	goalFits := l.Inferred.Goal || p.Goal == solver.Stack(rings, towers[to])
	return ringsFit && startFits && goalFits
}
