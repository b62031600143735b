package exam

import (
	"slices"

	"hanoi/internal/recursion"
	"hanoi/solver"
)

// A deed is a part of a call's job: a smaller call, or with one ring also a move.
type deed struct {
	rings    int
	from, to solver.Tower
	isMove   bool
}

// A site is a place in the code that does a deed.
type site struct {
	function    string
	line, place int // place is among the line's deeds
}

// A score says of each site whether all its deeds are those of a right solver. Each
// counts once, however often it is reached, since a mistake is one site.
type score struct {
	sites    map[site]bool
	moves    int
	aptMoves int
}

func (s score) apt() (count int) {
	for _, isApt := range s.sites {
		if isApt {
			count++
		}
	}
	return count
}

// likeliest returns the reading with the best score. It is sure unless one with other roles has
// the same. Among equals, one that leads to the puzzle's goal comes first, and is sure if that is stated.
func likeliest(readings []reading, goalStated bool) (best reading, sure bool) {
	most := -1
	var equals []reading
	for _, r := range readings {
		apt := r.score().apt()
		if apt > most {
			most = apt
			equals = nil
		}
		if apt == most {
			equals = append(equals, r)
		}
	}
	if len(equals) == 0 {
		return reading{}, false
	}
	toTheGoal := slices.DeleteFunc(slices.Clone(equals), func(r reading) bool {
		return r.goal != r.run.Judgement.Puzzle.Goal.Tower(1)
	})
	best = slices.Concat(toTheGoal, equals)[0]
	if goalStated && len(toTheGoal) > 0 {
		equals = toTheGoal
	}
	return best, !slices.ContainsFunc(equals, func(r reading) bool { return r.roles != best.roles })
}

// isConvincing reports whether the calls print moves, and more than half of the sites fit the reading.
func (r reading) isConvincing() bool {
	s := r.score()
	return s.moves > 0 && 2*s.apt() > len(s.sites)
}

// bearsOutItsMoves reports whether each move, as it was read, goes between the towers of its own call.
func (run *Run) bearsOutItsMoves() bool {
	jobs := learnRoles(run, false)
	if jobs == nil {
		return false
	}
	best, _ := likeliest(jobs.readings(run), false)
	s := best.score()
	return s.aptMoves == s.moves
}

func (r reading) score() score {
	s := score{sites: map[site]bool{}}
	r.add(r.first, &s)
	return s
}

// add scores the deeds of a call, and of those that it makes.
func (r reading) add(c *call, s *score) {
	promise := r.promise(c)
	wanted := r.rightDeeds(promise)
	places := map[int]int{}
	for _, step := range c.steps {
		for _, d := range r.deedsOf(step, s) {
			places[step.line]++
			if !promise.Made || promise.Rings < 1 || d.rings < 1 {
				continue
			}
			here := site{function: c.function, line: step.line, place: places[step.line]}
			if d.isMove && slices.Contains(wanted, deed{rings: 1, from: d.from, to: d.to}) {
				s.aptMoves++
			}
			d.isMove = false
			wasApt, seen := s.sites[here]
			s.sites[here] = slices.Contains(wanted, d) && (wasApt || !seen)
		}
	}
}

// deedsOf returns what a step does itself or through a helper, and scores the recursive calls among that.
func (r reading) deedsOf(at *step, s *score) []deed {
	var deeds []deed
	for _, m := range r.movesOf(at) {
		s.moves++
		deeds = append(deeds, deed{rings: 1, from: m.From, to: m.To, isMove: true})
	}
	switch {
	case at.callee == nil:
	case r.cover(at.callee):
		smaller := r.promise(at.callee)
		deeds = append(deeds, deed{rings: smaller.Rings, from: smaller.From, to: smaller.To})
		r.add(at.callee, s)
	default:
		for _, helping := range at.callee.steps {
			deeds = append(deeds, r.deedsOf(helping, s)...)
		}
	}
	return deeds
}

// movesOf returns the moves that a step prints, legal or not.
func (r reading) movesOf(s *step) []solver.Move {
	if r.run.List == nil || s.firstMove+s.moves > len(r.run.List.Attempt.Whole) {
		return nil
	}
	return r.run.List.Attempt.Whole[s.firstMove:][:s.moves]
}

// rightDeeds returns what a right solver does to keep a promise, whether or not it knows of the variant.
func (r reading) rightDeeds(p recursion.Promise) []deed {
	if !p.Made || p.From == p.To {
		return nil
	}
	from, to, via := p.From, p.To, third(p.From, p.To)
	rest := p.Rings - 1
	take := func(rings int, from, to solver.Tower) deed { return deed{rings: rings, from: from, to: to} }
	straight := []deed{take(rest, from, via), take(1, from, to), take(rest, via, to)}
	if r.run.Judgement.Puzzle.Allows(from, to) {
		return straight
	}
	return append(straight, take(rest, from, to), take(1, from, via), take(rest, to, from), take(1, via, to))
}
