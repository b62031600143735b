package movelist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A body is the part of a text that tells its moves.
type body struct {
	*text
	main  uint32  // the shape of most moves
	moves []entry // in order
	// Whether the first and last of moves may instead be a title or a total.
	maybeTitle, maybeTotal bool
	remarks                []string
	title                  entry // the first summary above the moves, if it has two towers
}

var errNoMoves = errors.New(`no moves found: a move needs two towers, as in "A -> C" or "move disk 1 from A to C"`)

// sift tells the moves from the titles, prompts, totals and pictures around them.
func sift(t *text) (*body, error) {
	b := &body{text: t, title: entry{to: none}}
	seen := map[symbol]int{} // how often each word stands where a tower would
	for _, e := range t.entries {
		if t.shapes[e.shape].form >= marked && (!e.from.plain() || !e.to.plain()) {
			seen[e.from]++
			seen[e.to]++
		}
	}
	// A word that the lexicon lacks shows that it is a tower by coming up again.
	known := func(s symbol) bool {
		return s != none && (s.plain() || seen[s] > 1 || t.words.meaning(s).class == name)
	}
	plausible := func(e entry) bool {
		s := t.shapes[e.shape]
		return s.form >= marked && (known(e.from) || known(e.to) || s.form == marked && e.ring != none) && (s.count > 1 || e.ring != none || !b.hasTitleWord(s))
	}
	if !b.chooseMain(plausible) {
		if i := slices.IndexFunc(t.entries, func(e entry) bool { return t.shapes[e.shape].form == broken && e.ring != none }); i >= 0 {
			return b, fmt.Errorf("line %d looks like a move, but does not name both the tower that the ring leaves and the one that it goes to", t.entries[i].line)
		}
		return b, errNoMoves
	}
	first := slices.IndexFunc(t.entries, func(e entry) bool { return e.shape == b.main && plausible(e) })
	first = b.recoverPrompted(first)
	last := len(t.entries) - 1
	for t.entries[last].shape != b.main || !plausible(t.entries[last]) {
		last--
	}
	middle := (first + last) / 2
	for middle > first && (t.entries[middle].shape != b.main || !plausible(t.entries[middle])) {
		middle--
	}
	opening, model, main := t.entries[first], t.entries[middle], t.shapes[b.main]
	fits := func(s symbol) bool {
		return known(s) && s.isNumber() == model.to.isNumber() && s.isLetter() == model.to.isLetter()
	}

	b.moves = t.entries[:0] // each entry is read before its place is written
	for i, e := range t.entries {
		s, inside := t.shapes[e.shape], i > first && i < last
		// A wording that keeps coming between the moves is a commentary on them.
		commentary := s.count >= 3 && 4*s.count >= main.count && e.ring == none
		switch {
		case e.shape == b.main && (inside || fits(e.from) || fits(e.to) || e.ring != none || e.from == e.to):
			b.moves = append(b.moves, e)
		case s.form == summary:
			if i < first && b.title.to == none && fits(e.from) && fits(e.to) {
				b.title = e
			}
		case s.form == marked && fits(e.from) && fits(e.to),
			s.form == paired && fits(e.from) && fits(e.to) && inside && (main.form == paired || !commentary):
			switch kind := b.oddOne(e, opening, inside); {
			case kind == aTitle:
				if i < first && b.title.to == none {
					b.title = e
				}
				b.remarks = append(b.remarks, fmt.Sprintf("line %d speaks of the whole stack, and is not a move", e.line))
			case kind == eitherOne && i < first:
				b.moves, b.maybeTitle = append(b.moves[:0], e), true // only the last can be a move
			default:
				b.moves, b.maybeTotal = append(b.moves, e), kind == eitherOne
			}
		case s.form == paired && main.form == paired && fits(e.from) && fits(e.to) && !b.hasTitleWord(s):
			return b, unreadable(e.line)
		case e.shape != b.main && b.resembles(s, inside) && (e.from != none || e.to != none || e.ring != none || e.extra[0] != none || inside || s.form == broken),
			inside && !commentary && s.form >= broken && s.form != numeric && (fits(e.from) || fits(e.to)) && s.form != paired:
			return b, unreadable(e.line)
		}
	}
	if len(b.moves) == 0 {
		return b, errNoMoves
	}
	// "3 7" above seven pairs counts the rings and the moves.
	if e := b.moves[0]; main.form == numeric && int(e.to) == len(b.moves)-1 && e.from > 1 && e.from < 30 && e.to == 1<<e.from-1 {
		b.moves, b.remarks = b.moves[1:], append(b.remarks, fmt.Sprintf("line %d counts the rings and moves", e.line))
	}
	return b, nil
}

type oddity int

const (
	aMove oddity = iota
	aTitle
	eitherOne
)

// oddOne judges a line that has two towers, but not the main wording. Above or
// below the moves, it may speak of the whole stack. Its words decide where they
// can, so that a title cannot stand in for a missing move, nor a move pass as a title.
func (b *body) oddOne(e, opening entry, inside bool) oddity {
	s, main := b.shapes[e.shape], b.shapes[b.main].wording
	has := func(c class) bool { return slices.ContainsFunc(s.tokens(), func(t token) bool { return t.class == c }) }
	labelled := strings.HasSuffix(s.wording, main) // as in "Moves: A->B"
	switch {
	case inside || s.count > 1 || e.ring != none && opening.ring != none || labelled && e.line == opening.line:
		return aMove
	case b.hasTitleWord(s):
		return aTitle
	case has(ringNoun) || e.from != opening.from:
		return aMove
	case labelled || !has(word) && !has(fromMark) || s.wording[:len(hole)] == main[:len(hole)] && !strings.HasPrefix(main, hole):
		return eitherOne
	}
	return aTitle
}

func (b *body) hasTitleWord(s shape) bool {
	return slices.ContainsFunc(s.tokens(), func(t token) bool { return b.words.meaning(t.symbol).title })
}

func (s symbol) plain() bool { return s.isNumber() || s.isLetter() }

func unreadable(line uint32) error {
	return fmt.Errorf("line %d looks like a move, but does not name two towers the way that the other moves do", line)
}

// chooseMain picks the commonest shape. Pictures of the towers can outnumber
// the moves, so a repeated shape with marks beats any without.
func (b *body) chooseMain(plausible func(entry) bool) bool {
	counts := make([]int, len(b.shapes))
	for _, e := range b.entries {
		if plausible(e) {
			counts[e.shape]++
			if e.ring != none { // even alone, such a line is a move
				counts[e.shape]++
			}
		}
	}
	best := 0
	for id, n := range counts {
		score := 4 * n
		switch s := b.shapes[id]; {
		case n == 0:
			continue
		case s.form == marked && n > 1:
			score += 8 * len(b.entries)
		case s.form == marked:
			score += 2
		case s.form == paired && n > 1:
			score += 4 * len(b.entries)
		case strings.ReplaceAll(s.wording, hole, "") == "":
			score++
		}
		if score >= best {
			best, b.main = score, uint32(id)
		}
	}
	return best > 0
}

// recoverPrompted finds what may be a first move behind a label, such as "n: ".
// It returns the new index of the first entry of the main shape.
func (b *body) recoverPrompted(first int) int {
	if first == 0 || int(b.entries[first-1].line) > len(b.lead) || b.entries[first-1].line == b.entries[first].line {
		return first
	}
	prompt := &b.entries[first-1]
	if b.hasTitleWord(b.shapes[prompt.shape]) && prompt.ring == none {
		return first
	}
	line, found := b.lead[prompt.line-1], false
	for i := len(line) - 1; i > 0 && !found; i-- {
		if !strings.ContainsRune(":?>", rune(line[i])) {
			continue
		}
		l := lexer{words: b.words, opened: -1, emit: func(phrase []token) {
			if e := b.read(phrase); e.shape == b.main {
				*prompt, found = e, true
			}
		}}
		l.scanLine(prompt.line, []byte(line[i+1:]))
		if found {
			b.lead[prompt.line-1] = line[:i]
		}
	}
	if !found {
		return first
	}
	b.maybeTitle = prompt.ring == none
	return first - 1
}

// resembles reports whether a shape is the main one, cut short or damaged.
func (b *body) resembles(s shape, inside bool) bool {
	main, size := b.shapes[b.main].wording, len(hole)
	if strings.ReplaceAll(main, hole, "") == "" { // bare values: a total looks the same
		return inside && strings.ReplaceAll(s.wording, hole, "") == "" && s.count < 3
	}
	same := 0
	for same < min(len(main), len(s.wording)) && main[same:same+size] == s.wording[same:same+size] {
		same += size
	}
	return s.form != summary && strings.ReplaceAll(main[:same], hole, "") != "" && 2*same > len(main) ||
		same == len(s.wording) && same >= 2*size && s.count < 3
}
