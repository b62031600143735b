package exam

import (
	"slices"
	"strings"

	"hanoi/internal/recursion"
	"hanoi/solver"
)

// Roles say which arguments of a program's recursive functions are the count of rings, the tower that
// they are on and the one that they go to. No name or position is trusted: every choice is tried,
// and the one is taken under which the calls do most of what a right solver's would.
type roles struct {
	functions       map[string]bool
	names           []string // of their parameters
	count, from, to int
}

// A reading is some roles, and the towers that the arguments stand for in one run.
type reading struct {
	*roles
	run    *Run
	first  *call
	towers map[string]solver.Tower // by an argument's identity
	goal   solver.Tower
}

// learnRoles returns the roles that a run shows, or nil if it leaves a doubt.
func learnRoles(run *Run, goalStated bool) *roles {
	first := run.tree.firstRecursive()
	if first == nil {
		return nil
	}
	functions := recursiveFunctions(first)
	var readings []reading
	for count := range first.args {
		for from := range first.args {
			for to := range first.args {
				if count != from && count != to && from != to {
					r := &roles{functions: functions, names: first.names(), count: count, from: from, to: to}
					readings = append(readings, r.readings(run)...)
				}
			}
		}
	}
	best, sure := likeliest(readings, goalStated)
	if !sure || !best.isConvincing() {
		return nil
	}
	return best.roles
}

// recursiveFunctions returns a recursive function, and those with its parameters that lead back to it.
func recursiveFunctions(first *call) map[string]bool {
	functions := map[string]bool{first.function: true}
	for s := range first.allSteps() {
		c := s.callee
		if c != nil && !functions[c.function] && slices.Equal(c.names(), first.names()) && c.inner(first.function) != nil {
			functions[c.function] = true
		}
	}
	return functions
}

// cover reports whether the roles hold for a call.
func (r *roles) cover(c *call) bool {
	return r.functions[c.function] && slices.Equal(c.names(), r.names)
}

// readings returns the ways in which the roles can be laid on a run: its first call takes all the
// rings from the start to one of the other two towers.
func (r *roles) readings(run *Run) []reading {
	p := run.Judgement.Puzzle
	first := r.firstCall(run)
	if first == nil || p.Towers != solver.MinTowers || !p.Start.IsStack() || run.List != nil && run.List.Runs > 1 {
		return nil
	}
	from, to := first.args[r.from].Identity, first.args[r.to].Identity
	if rings, _ := first.number(r.count); rings != p.Rings() || from == to {
		return nil
	}
	others := r.otherTowers(first)
	if len(others) > 1 {
		return nil
	}
	start := p.Start.Tower(1)
	var readings []reading
	for _, goal := range []solver.Tower{(start + 1) % 3, (start + 2) % 3} {
		towers := map[string]solver.Tower{from: start, to: goal}
		for _, other := range others {
			towers[other] = third(start, goal)
		}
		if respectsLetters(towers) {
			readings = append(readings, reading{roles: r, run: run, first: first, towers: towers, goal: goal})
		}
	}
	return readings
}

func third(a, b solver.Tower) solver.Tower { return 3 - a - b }

func (r *roles) firstCall(run *Run) *call {
	for s := range run.tree.allSteps() {
		if s.callee != nil && r.cover(s.callee) {
			return s.callee
		}
	}
	return nil
}

// otherTowers returns the towers that calls go from or to, besides the first call's two.
func (r *roles) otherTowers(first *call) []string {
	known := []string{first.args[r.from].Identity, first.args[r.to].Identity}
	for s := range first.allSteps() {
		if s.callee == nil || !r.cover(s.callee) || len(known) > solver.MinTowers {
			continue
		}
		for _, arg := range []int{r.from, r.to} {
			if identity := s.callee.args[arg].Identity; !slices.Contains(known, identity) {
				known = append(known, identity)
			}
		}
	}
	return known[2:]
}

// respectsLetters reports whether towers that are called A, B and C, or by digits, stand in that order.
func respectsLetters(towers map[string]solver.Tower) bool {
	name := func(identity string) string { return strings.ToUpper(strings.Trim(identity, "'")) }
	for a := range towers {
		if len(name(a)) != 1 || !strings.Contains("ABC0123", name(a)) {
			return true
		}
	}
	for a := range towers {
		for b := range towers {
			if name(a) < name(b) && towers[a] > towers[b] {
				return false
			}
		}
	}
	return true
}

// promise returns what a call is to do.
func (r reading) promise(c *call) recursion.Promise {
	if !r.cover(c) {
		return recursion.Promise{}
	}
	rings, isNumber := c.number(r.count)
	from, knowsFrom := r.towers[c.args[r.from].Identity]
	to, knowsTo := r.towers[c.args[r.to].Identity]
	return recursion.Promise{Made: isNumber && knowsFrom && knowsTo, Rings: rings, From: from, To: to}
}
