package movelist

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"hanoi/internal/words"
	"hanoi/solver"
)

// A claim is a number in a title or a total, which may count the rings or the moves.
type claim struct {
	line   line
	value  int
	counts meaning // ringsNoun, movesNoun, or 0 if no word says
	// A loose claim may count the moves whatever its noun, as in "How many disks? 7".
	loose bool
}

// claimsIn returns the claims of a line. A number with no known word beside it is
// one only if it is the line's only number.
func claimsIn(tokens []token, l *line) (claims []claim) {
	if says(tokens, promptWord) {
		tokens = withoutBrackets(tokens) // "(default 5)" is not what was typed
	}
	if says(tokens, bound) {
		return nil
	}
	if rings := stackIn(tokens); rings > 0 {
		return []claim{{line: *l, value: rings, counts: ringsNoun}}
	}
	numbers := 0
	var noun meaning // the last since the number before
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.kind != number {
			noun = nounBefore(t, noun)
			continue
		}
		numbers++
		value, end := wholeNumber(tokens, i)
		counts, used := nounAfter(tokens[end:])
		if counts == 0 {
			counts = noun
		}
		isTower := i > 0 && (strings.EqualFold(tokens[i-1].text, "from") || strings.EqualFold(tokens[i-1].text, "to"))
		if value >= 0 && counts&irrelevant == 0 && !isTower && standsAlone(tokens, i, end) {
			loose := used == 0 && value > 3 && says(tokens, promptWord|movesNoun)
			claims = append(claims, claim{line: *l, value: value, counts: counts, loose: loose})
		}
		noun = 0
		i = end + used - 1
	}
	return slices.DeleteFunc(claims, func(c claim) bool { return c.counts == 0 && numbers > 1 })
}

// withoutBrackets returns the tokens that stand outside round and square brackets.
func withoutBrackets(tokens []token) (outside []token) {
	inside := false
	for _, t := range tokens {
		switch {
		case t.text == "(" || t.text == "[":
			inside = true
		case t.text == ")" || t.text == "]":
			inside = false
		case !inside:
			outside = append(outside, t)
		}
	}
	return outside
}

// stackIn returns n if a line ends in the whole stack "[n, …, 2, 1]", or else 0.
func stackIn(tokens []token) (rings int) {
	for _, t := range slices.Backward(tokens) {
		switch {
		case t.value == rings+1:
			rings++
		case t.text == "[" && rings > 1:
			return rings
		case t.text != ",":
			return 0
		}
	}
	return 0
}

// nounBefore returns what a number would count after one more token.
func nounBefore(t token, sofar meaning) meaning {
	switch m := meaningOf(t.text); {
	case m&ringsNoun != 0 || t.text == "n" || t.text == "N":
		return ringsNoun
	case m&movesNoun != 0:
		return movesNoun
	case m&(irrelevant|ringNoun|stepNoun) != 0 && (sofar == 0 || m&irrelevant != 0 && !strings.HasPrefix(t.text, "t")):
		return irrelevant
	case m&titleWord != 0:
		return 0
	}
	return sofar
}

// nounAfter returns what the word right after a number says that it counts, and
// how many tokens that takes.
func nounAfter(tokens []token) (counts meaning, used int) {
	for i, t := range tokens {
		switch m := meaningOf(t.text); {
		case m&(ringsNoun|ringNoun) != 0:
			return ringsNoun, i + 1
		case m&(movesNoun|stepNoun) != 0:
			return movesNoun, i + 1
		case m&irrelevant != 0:
			return irrelevant, i + 1
		case t.text != "-" && (m&filler == 0 || t.text[0] < 0x80):
			return 0, 0
		}
	}
	return 0, 0
}

// wholeNumber returns the value of the number at i, with any thousands that follow, and its end.
func wholeNumber(tokens []token, i int) (value, end int) {
	value = tokens[i].value
	for end = i + 1; end+1 < len(tokens) && value < 1e6; end += 2 {
		comma, digits := tokens[end], tokens[end+1]
		if comma.text != "," || len(digits.text) != 3 || digits.value < 0 || digits.at != comma.at+1 {
			break
		}
		value = 1000*value + digits.value
	}
	return value, end
}

// standsAlone reports whether a number is not part of a range, a date, a formula or a menu.
func standsAlone(tokens []token, start, end int) bool {
	joins := func(mark, other int) bool {
		if other < 0 || other >= len(tokens) {
			return false
		}
		if tokens[mark].text == ":" { // of a time, which has no spaces
			return tokens[other].kind == number && tokens[other].at-tokens[mark].at < 2
		}
		isOperand := tokens[other].kind == number || tokens[other].text == "n"
		return isOperand && strings.Contains("-~/^*+–.<", tokens[mark].wording())
	}
	item := start == 0 && end < len(tokens) && strings.Contains(".)]:", tokens[end].wording())
	return !item && !joins(start-1, start-2) && !joins(end, end+1)
}

// agrees reports whether a claim fits a run of some rings and moves.
func (c claim) agrees(rings, moves int) bool {
	return c.value == moves && (c.counts != ringsNoun || c.loose) || c.value == rings && c.counts != movesNoun
}

// confirmedBy reports whether some claims are about this run.
func (r *run) confirmedBy(claims []claim) bool {
	return slices.ContainsFunc(claims, func(c claim) bool { return c.agrees(int(r.used), r.count) })
}

// announcedRings returns the rings that a title announces, if none says that there
// are as many as the moves use.
func (r *run) announcedRings(used int) (announced int) {
	for _, c := range r.titles {
		isCount := c.loose && (c.value == r.count || c.value == 1<<min(used, 30)-1)
		switch {
		case c.counts != ringsNoun || isCount && c.value != used || c.value > solver.MaxRings:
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
func (r *run) contradiction(l *List, opt Options) *claim {
	if !l.solves() {
		return nil
	}
	rings := l.End.Rings()
	claims := slices.Concat(r.titles, r.totals)
	known := confirmation{rings: opt.Rings > 0, anything: opt.Rings > 0 || r.shown > 0}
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
	likeRings := c.value > 1 && c.value <= solver.MaxRings && (c.value != l.Puzzle.Towers || c.value > l.End.Rings())
	switch {
	case c.counts == ringsNoun:
		return !known.rings
	case c.counts == movesNoun:
		return !known.moves || offByOne && !isSomeOptimum
	case !known.anything:
		return offByOne || isSomeOptimum || likeRings
	case c.value == l.Puzzle.Towers && len(strings.Fields(c.line.text)) > 1:
		return false
	default:
		return !known.moves && (isSomeOptimum || offByOne && len(strings.Fields(c.line.text)) == 1)
	}
}

// refusal says that a claim and the moves disagree.
func (c *claim) refusal(l *List, lastLine int, format string) error {
	why := fmt.Sprintf("%s has the number %s, but the moves up to line %d solve %s in %s",
		quote(&c.line), words.Number(uint64(c.value)), lastLine,
		words.Count(l.End.Rings(), "ring"), words.Count(l.Count, "move"))
	if c.counts != movesNoun && l.Inferred.Rings {
		why += ". To state the number of rings, add --rings"
	}
	return doubt(format, "%s", why)
}
