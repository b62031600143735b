// Package naming says which tower and which ring a program means by its own names and numbers.
package naming

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/remark"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/words"
	"hanoi/solver"
)

// Towers is a naming: it says which tower each of a list's names stands for. It never changes.
type Towers struct {
	names []string    // by tower; "" for one that is never named
	later []string    // the rest of a series, which the sample has not used
	kind  remark.Kind // that explains the names; 0 if they are A, B and C
	free  bool
}

// IsFree reports whether nothing says which of the other towers is the last. Then it
// is the one that the last move goes to.
func (n Towers) IsFree() bool { return n.free }

// Count returns how many towers there are.
func (n Towers) Count() int { return len(n.names) }

// Complete reports whether three towers or more all have their names.
func (n Towers) Complete() bool {
	return len(n.names) >= solver.MinTowers && !slices.Contains(n.names, "")
}

// Numbered reports whether the names are numbers.
func (n Towers) Numbered() bool { return scan.KindOf(n.names[0]) == scan.Number }

// Tower returns the tower that has a name.
func (n Towers) Tower(name string) (solver.Tower, bool) {
	i := slices.Index(n.names, name)
	return solver.Tower(i), i >= 0
}

// In returns the towers that a line names, in order.
func (n Towers) In(tokens []scan.Token) (towers []solver.Tower) {
	for _, t := range tokens {
		if tower, named := n.Tower(t.Name()); named && t.Solid() {
			towers = append(towers, tower)
		}
	}
	return towers
}

// Labelled returns the towers that some labels name, or nil if one names none.
func (n Towers) Labelled(labels []string) (towers []solver.Tower) {
	for _, label := range labels {
		t := slices.IndexFunc(n.names, func(name string) bool { return strings.EqualFold(name, label) })
		if t < 0 {
			return nil
		}
		towers = append(towers, solver.Tower(t))
	}
	return towers
}

// Admitting returns the naming with one more tower, if a name is the next of its series.
func (n Towers) Admitting(name string) Towers {
	if len(n.later) > 0 && n.later[0] == name {
		n.names = slices.Concat(n.names, n.later[:1])
		n.later = n.later[1:]
	}
	return n
}

// Swapped returns the naming with the names of two towers exchanged.
func (n Towers) Swapped(a, b solver.Tower) Towers {
	n.names = slices.Concat(n.names, make([]string, solver.MaxTowers-len(n.names)))
	n.names[a], n.names[b] = n.names[b], n.names[a]
	return n
}

// Describe says what the names stand for, or returns false if that is plain.
func (n Towers) Describe() (remark.Remark, bool) {
	r := remark.Remark{Kind: n.kind}
	if n.kind == remark.TowersNamed {
		for _, name := range n.names {
			r.Names = append(r.Names, Shown(name))
		}
	}
	return r, n.kind != 0
}

// Shown returns a name as messages have it.
func Shown(name string) string {
	if len(name) > 1 {
		name = strings.ToLower(name)
	}
	return words.Excerpt(name, 24)
}

// series are the namings that give each tower a place, even one that is not used.
var series = []Towers{
	{names: strings.Split("ABCDEFGH", "")},
	{names: strings.Split("abcdefgh", "")},
	{names: strings.Split("12345678", ""), kind: remark.TowersFromOne},
	{names: strings.Split("01234567", ""), kind: remark.TowersFromZero},
}

// Lettered returns the naming of some towers by A, B, C and so on.
func Lettered(towers int) Towers { return Towers{names: series[0].names[:towers]} }

// NewTowers makes a naming from the names that are used, in order of first use.
// If they cannot all be towers, it returns false.
func NewTowers(used []string, opt board.Given) (Towers, bool) {
	if len(used) == 0 {
		return Towers{}, false
	}
	stated := max(opt.Towers, opt.Start.Towers(), opt.Goal.Towers())
	for _, n := range series {
		last := -1
		for _, name := range used {
			last = max(last, slices.Index(n.names, name))
		}
		within := !slices.ContainsFunc(used, func(name string) bool { return !slices.Contains(n.names, name) })
		// A, B and D are of four towers, but A, D and E only spell something.
		noGaps := last < stated || last <= len(used) && used[0] == n.names[0] || last < len(used)
		short := len(used) == 2 && used[0] == n.names[0]
		if within && (noGaps || short || opt.Towers > 0 && used[0] == n.names[0]) {
			towers := max(last+1, stated)
			n.names, n.later = n.names[:towers], n.names[towers:]
			return n, true
		}
	}
	return nameByWords(used, stated)
}

// nameByWords orders names by what they mean, or as they are sorted, or else as they come.
func nameByWords(used []string, stated int) (Towers, bool) {
	n := Towers{names: slices.Clone(used), kind: remark.TowersNamed}
	known := !slices.ContainsFunc(used, func(name string) bool { return rank(name) == 0 })
	oneKind := !slices.ContainsFunc(used, func(name string) bool { return scan.KindOf(name) != scan.KindOf(used[0]) })
	broken := slices.ContainsFunc(used, func(name string) bool { return scan.Means(name, scan.ErrorWord) })
	kind := scan.KindOf(used[0])
	if broken || len(used) > solver.MaxTowers || len(used) > stated && (!oneKind || kind == scan.Number) {
		return n, false
	}
	switch {
	case known:
		slices.SortStableFunc(n.names, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	case byInitials(used) != nil:
		n.names = byInitials(used)
	case oneKind && kind == scan.Number:
		slices.SortFunc(n.names, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	case oneKind && kind == scan.Letter && consecutive(used):
		slices.Sort(n.names)
	default:
		n.free = true
	}
	if len(n.names) == 2 && rank(n.names[1]) != scan.MiddleTower {
		n.names = slices.Insert(n.names, 1, "")
	}
	return n, true
}

// rank returns the place that a name such as "aux2" or "the left peg" gives its tower, or 0.
func rank(name string) (place scan.Meaning) {
	for _, t := range scan.Tokenize(nil, name) {
		place = cmp.Or(place, scan.MeaningOf(strings.TrimRight(t.Text, "0123456789"))&scan.TowerName)
	}
	return place
}

// byInitials returns three names in their order if they are known initials, or else nil.
func byInitials(used []string) []string {
	for _, known := range initials {
		letters := strings.Split(known, "")
		if slices.Equal(slices.Sorted(slices.Values(letters)), slices.Sorted(slices.Values(used))) {
			return letters
		}
	}
	return nil
}

// consecutive reports whether some letters lie together in their alphabet, as X, Y and Z do.
func consecutive(letters []string) bool {
	first := []rune(slices.Min(letters))[0]
	last := []rune(slices.Max(letters))[0]
	return int(last-first) < max(len(letters), solver.MinTowers)
}

// initials are the towers' roles or places by their first letters, in order.
var initials = []string{"SAD", "SHD", "SID", "STD", "OAD", "LMR", "LCR"}

// StrayTower is the error for a name that is none of the towers.
func StrayTower(l scan.Line, name string) error {
	return l.Refuse("line %[1]d: %[3]q is not one of the towers that the other moves use", Shown(name))
}
