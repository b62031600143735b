package follow

import (
	"math/bits"
	"slices"
	"strings"

	"hanoi/internal/movelist/scan"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A claim is a number in a title or a total, which may count the rings or the moves.
type claim struct {
	line   scan.Line
	value  int
	counts scan.Meaning // ringsNoun, movesNoun, or 0 if no word says
	// A loose claim may count the moves whatever its noun, as in "Moves for all the disks: 7".
	loose bool
	// A typed claim follows a prompt. It may be the rings that were typed, or else the
	// program's next output, so it never bears out a count of moves that could be rings.
	typed bool
}

// claimsIn returns the claims of a line. A number with no known word beside it is
// one only if it is the line's only number.
func claimsIn(tokens []scan.Token, l scan.Line) (claims []claim) {
	if scan.Says(tokens, scan.PromptWord) {
		tokens = withoutBrackets(tokens) // "(default 5)" is not what was typed
	}
	if scan.Says(tokens, scan.Bound) {
		return nil
	}
	if rings := stackIn(tokens); rings > 0 {
		return []claim{{line: l, value: rings, counts: scan.RingsNoun}}
	}
	numbers := 0
	var noun scan.Meaning // the last since the number before
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.Kind != scan.Number {
			noun = nounBefore(t, noun)
			continue
		}
		numbers++
		value, end := wholeNumber(tokens, i)
		counts, used := nounAfter(tokens[end:])
		if counts == 0 {
			counts = noun
		}
		isTower := i > 0 && (strings.EqualFold(tokens[i-1].Text, "from") || strings.EqualFold(tokens[i-1].Text, "to"))
		if value >= 0 && counts&scan.Irrelevant == 0 && !isTower && scan.StandsAlone(tokens, i, end) {
			c := claim{line: l, value: value, counts: counts}
			c.loose = used == 0 && value > 3 && scan.Says(tokens, scan.PromptWord|scan.MovesNoun)
			c.typed = used == 0 && asksForANumber(tokens[:i])
			claims = append(claims, c)
		}
		noun = 0
		i = end + used - 1
	}
	return slices.DeleteFunc(claims, func(c claim) bool { return c.counts == 0 && numbers > 1 })
}

// asksForANumber reports whether some tokens are one prompt and no more, which is not about the moves.
func asksForANumber(tokens []scan.Token) bool {
	tokens = withoutBrackets(tokens)
	end := slices.IndexFunc(tokens, func(t scan.Token) bool { return strings.Contains(":?：？", t.Wording()) })
	if end < 0 {
		return scan.Says(tokens, scan.PromptWord) && !scan.Says(tokens, scan.MovesNoun)
	}
	if len(scan.Trim(tokens[end:])) > 0 {
		return false
	}
	isAsked := scan.Says(tokens, scan.PromptWord) || strings.Contains("?？", tokens[end].Text)
	isAboutMoves := scan.Says(tokens, scan.MovesNoun) && !scan.Says(tokens, scan.RingsNoun)
	return isAsked && !isAboutMoves && !scan.Has(tokens, scan.Number)
}

// withoutBrackets returns the tokens that stand outside round and square brackets.
func withoutBrackets(tokens []scan.Token) (outside []scan.Token) {
	inside := false
	for _, t := range tokens {
		switch {
		case t.Text == "(" || t.Text == "[":
			inside = true
		case t.Text == ")" || t.Text == "]":
			inside = false
		case !inside:
			outside = append(outside, t)
		}
	}
	return outside
}

// stackIn returns n if a line ends in the whole stack "[n, …, 2, 1]", or else 0.
func stackIn(tokens []scan.Token) (rings int) {
	for _, t := range slices.Backward(tokens) {
		switch {
		case t.Value == rings+1:
			rings++
		case t.Text == "[" && rings > 1:
			return rings
		case t.Text != ",":
			return 0
		}
	}
	return 0
}

// nounBefore returns what a number would count after one more token.
func nounBefore(t scan.Token, sofar scan.Meaning) scan.Meaning {
	m := scan.MeaningOf(t.Text)
	// In "disks on the tower: 3" the rings are still meant, but in "disks for case 3" they are not.
	changesTheSubject := m&scan.Irrelevant != 0 && !strings.HasPrefix(t.Text, "t")
	switch {
	case m&scan.RingsNoun != 0 || t.Text == "n" || t.Text == "N":
		return scan.RingsNoun
	case m&scan.MovesNoun != 0:
		return scan.MovesNoun
	case m&(scan.Irrelevant|scan.RingNoun|scan.StepNoun) != 0 && sofar == 0, changesTheSubject:
		return scan.Irrelevant
	case m&scan.TitleWord != 0:
		return 0
	}
	return sofar
}

// nounAfter returns what the word right after a number says that it counts, and
// how many tokens that takes.
func nounAfter(tokens []scan.Token) (counts scan.Meaning, used int) {
	for i, t := range tokens {
		switch m := scan.MeaningOf(t.Text); {
		case m&(scan.RingsNoun|scan.RingNoun) != 0:
			return scan.RingsNoun, i + 1
		case m&(scan.MovesNoun|scan.StepNoun) != 0:
			return scan.MovesNoun, i + 1
		case m&scan.Irrelevant != 0:
			return scan.Irrelevant, i + 1
		case t.Text != "-" && (m&scan.Filler == 0 || t.Text[0] < 0x80):
			return 0, 0
		}
	}
	return 0, 0
}

// wholeNumber returns the value of the number at i, with any thousands that follow, and its end.
func wholeNumber(tokens []scan.Token, i int) (value, end int) {
	value = tokens[i].Value
	for end = i + 1; end+1 < len(tokens) && value < 1e6; end += 2 {
		comma, digits := tokens[end], tokens[end+1]
		if comma.Text != "," || len(digits.Text) != 3 || digits.Value < 0 || digits.At != comma.At+1 {
			break
		}
		value = 1000*value + digits.Value
	}
	return value, end
}

// agrees reports whether a claim fits a run of some rings and moves.
func (c claim) agrees(rings, moves int) bool {
	if c.typed && c.value <= solver.MaxRings {
		return c.value == rings
	}
	return c.value == moves && (c.counts != scan.RingsNoun || c.loose) || c.value == rings && c.counts != scan.MovesNoun
}

// confirmedBy reports whether some claims are about this run.
func (r *run) confirmedBy(claims []claim) bool {
	return slices.ContainsFunc(claims, func(c claim) bool { return c.agrees(int(r.Used), r.count) })
}

// announcedRings returns the rings that a title announces, if none says that there
// are as many as the moves use.
func (r *run) announcedRings(used int) (announced int) {
	for _, c := range r.titles {
		isCount := c.loose && (c.value == r.count || c.value == 1<<min(used, 30)-1)
		switch {
		case c.counts != scan.RingsNoun || isCount && c.value != used || c.value > solver.MaxRings:
		case c.value == used:
			return used
		case announced == 0:
			announced = c.value
		}
	}
	return announced
}

// confirmation is which of a list's numbers a flag, a state or a claim bears out.
type confirmation struct{ rings, moves, anything bool }

// contradiction returns a claim that speaks against a list which solves its puzzle.
func (r *run) contradiction(l *List) *claim {
	if !l.solves() {
		return nil
	}
	rings := l.end.Rings()
	claims := slices.Concat(r.titles, r.totals)
	known := confirmation{rings: r.opt.Rings > 0, anything: r.opt.Rings > 0 || r.shown > 0}
	for _, c := range claims {
		if c.agrees(rings, l.Count) {
			known.anything = true
			known.rings = known.rings || c.value == rings
			known.moves = known.moves || c.value == l.Count
		}
	}
	for i, c := range claims {
		if !c.agrees(rings, l.Count) && c.speaksAgainst(l, known) {
			return &claims[i]
		}
	}
	return nil
}

// speaksAgainst reports whether a claim that does not fit a list is about it all the same.
func (c claim) speaksAgainst(l *List, known confirmation) bool {
	offByOne := c.value > 1 && (c.value == l.Count-1 || c.value == l.Count+1)
	isSomeOptimum := c.value > 2 && bits.OnesCount(uint(c.value+1)) == 1 // 3, 7, 15…
	likeTowers := c.value == l.Attempt.Puzzle.Towers
	likeRings := c.value > 1 && c.value <= solver.MaxRings && (!likeTowers || c.value > l.end.Rings())
	switch {
	case c.counts == scan.RingsNoun || c.typed && c.value == l.Count:
		// Behind a prompt, 0 or 1 is more likely the top row of a picture.
		return !known.rings && (c.value > 1 || !c.typed)
	case c.counts == scan.MovesNoun:
		return !known.moves || offByOne && !isSomeOptimum
	case !known.anything:
		return offByOne || isSomeOptimum || likeRings
	case likeTowers && len(strings.Fields(c.line.Text)) > 1:
		return false
	default:
		return !known.moves && (isSomeOptimum || offByOne && len(strings.Fields(c.line.Text)) == 1)
	}
}

// refuse says that a claim and the moves disagree.
func (c *claim) refuse(l *List, lastLine int) error {
	format := "line %d, “%v”, has the number %s, but the moves up to line %d solve %s in %s"
	if (c.counts != scan.MovesNoun || c.typed) && l.Attempt.Guessed.Rings {
		format = "line %d, “%v”, has the number %s, but the moves up to line %d solve %s in %s: state the rings with --rings"
	}
	rings, moves := words.Count(l.end.Rings(), "ring"), words.Count(l.Count, "move")
	return c.line.Refuse(format, words.Number(uint64(c.value)), lastLine, rings, moves)
}
