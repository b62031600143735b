package movelist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/solver"
)

// A naming says which tower each of a list's names stands for.
type naming struct {
	names  []symbol // by tower; none for one that the list never uses
	remark string
}

func (n naming) tower(s symbol) solver.Tower { return solver.Tower(slices.Index(n.names, s)) }

// nameTowers works out a naming from the names that moves use, in order of first use.
func (b *body) nameTowers(r *reading) (naming, error) {
	var used []symbol
	var count, line [solver.MaxTowers + 1]uint32
	last := none
	for _, e := range r.entries {
		from, to := r.towers(e)
		for _, s := range [...]symbol{from, to} {
			if s == none {
				return naming{}, unreadable(e.line)
			}
			i := slices.Index(used, s)
			if i < 0 {
				i, used = len(used), append(used, s)
				line[i] = e.line
			}
			count[i]++
			if i == solver.MaxTowers {
				return naming{}, b.stray(used, count[:], line[:])
			}
		}
		last = to
	}
	rank := func(s symbol) int { return b.words.meaning(s).rank }
	unknown := slices.ContainsFunc(used, func(s symbol) bool { return rank(s) == 0 })
	low, high := slices.Min(used), slices.Max(used)
	run := func(from symbol, remark string) (naming, error) {
		n := naming{remark: remark}
		for s := from; s <= high; s++ {
			n.names = append(n.names, s)
		}
		return n, nil
	}
	switch {
	case low >= firstWord && high < firstWord+solver.MaxTowers:
		return run(firstWord, "")
	case low == 0 && high < solver.MaxTowers:
		return run(0, "towers 0, 1, 2 are shown as A, B, C")
	case low > 0 && high <= solver.MaxTowers:
		return run(1, "towers 1, 2, 3 are shown as A, B, C")
	case unknown && len(used) > solver.MinTowers && slices.Contains(count[:len(used)], 1), low.isNumber() != high.isNumber():
		return naming{}, b.stray(used, count[:], line[:])
	}

	// Other names go in the order that they suggest, or else from start to finish.
	names := slices.Clone(used)
	switch {
	case !unknown:
		slices.SortStableFunc(names, func(a, b symbol) int { return cmp.Compare(rank(a), rank(b)) })
	case high.isNumber() || high.isLetter() && int(high-low) < max(len(used), solver.MinTowers):
		slices.Sort(names)
	case last != names[0]:
		names = append(slices.DeleteFunc(names, func(s symbol) bool { return s == last }), last)
	}
	if len(names) == 2 && rank(names[1]) != 2 {
		names = slices.Insert(names, 1, none)
	}
	var pairs []string
	for t, s := range names {
		if s != none {
			pairs = append(pairs, fmt.Sprintf("%q is %v", b.words.name(s), solver.Tower(t)))
		}
	}
	return naming{names, strings.Join(pairs, ", ")}, nil
}

// stray blames the rarest name, the latest to appear, for a list's odd towers.
func (b *body) stray(used []symbol, count, line []uint32) error {
	rarest := 0
	for i := range used {
		if count[i] <= count[rarest] {
			rarest = i
		}
	}
	return fmt.Errorf("line %d: %q is not one of the towers that the other moves use (a list has at most %d)",
		line[rarest], b.words.name(used[rarest]), solver.MaxTowers)
}
