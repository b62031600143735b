package movelist

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// useFormats learns the little that the caller's formats leave open: the towers'
// names, the rings' numbering, and what stands between two runs.
func (l *learner) useFormats(formats []Format) error {
	l.stated = true
	for _, f := range formats {
		if f.template == nil {
			l.findStates()
			return l.useStates()
		}
		l.templates = append(l.templates, f.template)
	}
	l.format = l.formats()
	steps := l.statedSteps()
	if len(steps) == 0 {
		return fmt.Errorf("%w: no line fits --format %s", errNoMoves, l.format)
	}
	l.trial = try(steps, l.opt)
	l.names = nameSet{}
	for _, name := range usedNames(steps) {
		l.names[name] = true
	}
	if !l.trial.named {
		return l.checkNames()
	}
	l.shapes = groupShapes(l.lines, l.names)
	l.naming = l.trial.naming
	l.start = steps[0].from
	l.remark(namingRemark)
	l.findNumbering()
	l.giveRoles()
	return nil
}

// statedSteps returns the sample's moves by the caller's formats. A loose format
// also fits a line such as "Welcome to Hanoi", whose names no move has.
func (l *learner) statedSteps() (steps []step) {
	uses := map[string]int{}
	kinds := map[kind]int{}
	for _, line := range l.lines {
		for _, m := range l.statedMoves(nil, line.tokens) {
			// The row has the move's first token, and then its fields.
			f := &fields{from: 1, to: 2, ring: -1}
			if m.template.ring >= 0 {
				f.ring = 3
			}
			tokens := []token{line.tokens[m.start], *m.from, *m.to, *m.ring}
			r := row{line: line, tokens: tokens, joined: len(trim(line.tokens[:m.start])) > 0}
			steps = append(steps, step{row: r, fields: f, from: m.from.name(), to: m.to.name()})
			uses[m.from.name()]++
			uses[m.to.name()]++
			kinds[m.to.kind]++
		}
	}
	many := len(steps) > 3
	total := len(steps)
	steps = slices.DeleteFunc(steps, func(s step) bool {
		lonely := uses[s.to] == 1 && (s.from == "" || uses[s.from] == 1)
		odd := 2*kinds[s.tokens[1].kind] < total && 2*kinds[s.tokens[2].kind] < total
		return many && lonely || odd && s.tokens[2].kind == word
	})
	if len(steps) > 0 && steps[0].from == "" {
		fillSources(steps)
	}
	return steps
}

// statedMoves appends the moves that a line has by the caller's formats.
func (r *reading) statedMoves(found []match, tokens []token) []match {
	found = search(found, r.templates, tokens, nil)
	if len(found) == 1 && !besideAPrompt(tokens, found[0]) || len(found) > 1 && !backToBack(tokens, found) {
		return found[:0]
	}
	return found
}

// backToBack reports whether only punctuation stands between some matches.
func backToBack(tokens []token, found []match) bool {
	for i := 1; i < len(found); i++ {
		if len(trim(tokens[found[i-1].end:found[i].start])) > 0 {
			return false
		}
	}
	return true
}

// ownFormat is how this program prints a move, in a saved game and from solve.
const ownFormat = "Move ring {ring} from {from} to {to}"

var ownMove = regexp.MustCompile(`^Move ring \d+ from [A-H] to [A-H]$`)

// isOwnFormat reports whether a sample is exactly as this program writes it.
func isOwnFormat(sample []line) bool {
	own := false
	for i := range sample {
		text := strings.TrimSpace(sample[i].text)
		switch {
		case ownMove.MatchString(text) || text == "# "+gameTitle || text == "# "+helpedTitle:
			own = true
		case text != "":
			return false
		}
	}
	return own
}

// useOwnFormat infers nothing.
func (l *learner) useOwnFormat() {
	f, _ := ParseFormat(ownFormat) // it is a constant
	l.templates = []*template{f.template}
	l.models = [][]token{tokenize(nil, "Move ring 1 from A to C")}
	l.format = f.template.format
	l.naming = series[0]
	l.roles[""] = RoleTrace
}
