package movelist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/words"
	"hanoi/solver"
)

// findNames returns the words that may name towers. To take too many does no harm:
// one that never varies turns out to be wording.
func findNames(lines []*sampleLine) nameSet {
	names := nameSet{}
	alike := map[string][][]token{} // lines that differ only in their words
	for _, l := range lines {
		tokens := trim(l.tokens)
		skeleton := make([]byte, len(tokens))
		for i, t := range tokens {
			if t.kind == word && standsLikeATower(tokens, i) {
				names[t.text] = true
			}
			skeleton[i] = byte(max(t.kind, letter))
		}
		if len(tokens) <= longestMove {
			alike[string(skeleton)] = append(alike[string(skeleton)], tokens)
		}
	}
	for _, rows := range alike {
		addTwiceStanding(names, rows)
	}
	return names
}

// standsLikeATower reports whether a word is known as a tower, or stands where one would.
func standsLikeATower(tokens []token, i int) bool {
	t := tokens[i]
	isArrow := func(at int) bool {
		return at >= 0 && at < len(tokens) && (tokens[at].kind == arrow || tokens[at].kind == backArrow)
	}
	switch {
	case t.quoted:
		return !isLabel(tokens, i) // a key in JSON is wording
	case isArrow(i-1) || isArrow(i+1):
		return true
	case i > 0 && means(tokens[i-1].text, fromMark|toMark):
		return means(t.text, towerName) || !means(t.text, fromMark|toMark)
	default:
		return means(t.text, towerName) && !means(t.text, fromMark|toMark)
	}
}

// addTwiceStanding adds the words that stand in two places of lines that are
// alike, and their partners there. That is what towers do, in any language.
func addTwiceStanding(names nameSet, rows [][]token) {
	if len(rows) < 2 {
		return
	}
	columns := make([]map[string]bool, len(rows[0]))
	var varying []int
	for i := range columns {
		columns[i] = map[string]bool{}
		for _, r := range rows {
			columns[i][r[i].text] = true
		}
		if len(columns[i]) > 1 && rows[0][i].kind <= letter {
			varying = append(varying, i)
		}
	}
	for n, i := range varying {
		for _, j := range varying[n+1:] {
			for _, r := range rows {
				if r[i].kind == r[j].kind && (columns[j][r[i].text] || columns[i][r[j].text]) {
					names[r[i].text] = true
					names[r[j].text] = true
				}
			}
		}
	}
}

// A naming says which tower each of a list's names stands for.
type naming struct {
	names []string // by tower; "" for one that is never named
	// free is set if nothing says which of the other towers is the last. Then it is
	// the one that the last move goes to.
	free   bool
	remark string   // if it is not made from the names
	plain  bool     // the names are A, B and C
	later  []string // the rest of a series, which the sample has not used
}

func (n *naming) tower(name string) (solver.Tower, bool) {
	i := slices.Index(n.names, name)
	return solver.Tower(i), i >= 0
}

// admit is like tower, but also takes on the next name of a series.
func (n *naming) admit(name string) (solver.Tower, bool) {
	if len(n.later) > 0 && n.later[0] == name {
		n.names = slices.Concat(n.names, n.later[:1])
		n.later = n.later[1:]
	}
	return n.tower(name)
}

// describe says what the names stand for, or nothing if that is plain.
func (n *naming) describe() string {
	if n.plain || n.remark != "" {
		return n.remark
	}
	var pairs []string
	for t, name := range n.names {
		if name != "" {
			pairs = append(pairs, fmt.Sprintf("%q is %v", shown(name), solver.Tower(t)))
		}
	}
	return strings.Join(pairs, ", ")
}

// shown returns a name as messages have it.
func shown(name string) string {
	if len(name) > 1 {
		name = strings.ToLower(name)
	}
	return words.Excerpt(name, 24)
}

// series are the namings that give each tower a place, even one that is not used.
var series = []naming{
	{names: strings.Split("ABCDEFGH", ""), plain: true},
	{names: strings.Split("abcdefgh", ""), plain: true},
	{names: strings.Split("12345678", ""), remark: "towers 1, 2, 3 are shown as A, B, C"},
	{names: strings.Split("01234567", ""), remark: "towers 0, 1, 2 are shown as A, B, C"},
}

// nameTowers makes a naming from the names that are used, in order of first use.
// If they cannot all be towers, it returns false.
func nameTowers(used []string, opt Options) (naming, bool) {
	if len(used) == 0 {
		return naming{}, false
	}
	stated := max(opt.Towers, solver.MinTowers)
	if opt.Start.Rings() > 0 || opt.Goal.Rings() > 0 {
		stated = max(stated, opt.Start.Towers(), opt.Goal.Towers())
	}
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
func nameByWords(used []string, stated int) (naming, bool) {
	n := naming{names: slices.Clone(used)}
	rank := func(name string) meaning {
		return meanings[strings.ToLower(strings.TrimRight(name, "0123456789"))] & towerName
	}
	known := !slices.ContainsFunc(used, func(name string) bool { return rank(name) == 0 })
	oneKind := !slices.ContainsFunc(used, func(name string) bool { return kindOf(name) != kindOf(used[0]) })
	broken := slices.ContainsFunc(used, func(name string) bool { return means(name, errorWord) })
	kind := kindOf(used[0])
	if broken || len(used) > solver.MaxTowers || len(used) > stated && (!oneKind || kind == number) {
		return n, false
	}
	switch {
	case known:
		slices.SortStableFunc(n.names, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	case byInitials(used) != nil:
		n.names = byInitials(used)
	case oneKind && kind == number:
		slices.SortFunc(n.names, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	case oneKind && kind == letter && consecutive(used):
		slices.Sort(n.names)
	default:
		n.free = true
	}
	if len(n.names) == 2 && rank(n.names[1]) != middleTower {
		n.names = slices.Insert(n.names, 1, "")
	}
	return n, true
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
