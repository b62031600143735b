package infer

import (
	"slices"

	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// fields are one way to read a shape as moves: the places of its towers and ring.
type fields struct {
	shape          *shape
	from, to, ring int // -1 for none
	force          force
	trial          *trial
}

// A force says how firmly the wording ties the towers to their places.
type force int

const (
	unmarked force = iota
	pointed        // by an arrow, or one word such as "to"
	spelt          // by words for both "from" and "to"
)

// steps returns the shape's rows as moves.
func (f *fields) steps() []step {
	steps := make([]step, len(f.shape.rows))
	for i, r := range f.shape.rows {
		steps[i] = step{row: r, fields: f, to: r.tokens[f.to].Name()}
		if f.from >= 0 {
			steps[i].from = r.tokens[f.from].Name()
		}
	}
	if f.from < 0 {
		fillSources(steps)
	}
	return steps
}

// fillSources gives a source to moves that name only their ring and its target.
// All rings start on the tower that neither of the first two moves goes to.
func fillSources(steps []step) {
	var targets []string
	for _, s := range steps {
		targets = append(targets, s.to)
	}
	unusedFirst := map[scan.Kind][]string{scan.Number: {"1", "0"}, scan.Letter: {"A"}}[scan.KindOf(targets[0])]
	candidates := slices.Concat(targets, unusedFirst, []string{"start"})
	opening := targets[:min(2, len(targets))]
	start := candidates[slices.IndexFunc(candidates, func(name string) bool { return !slices.Contains(opening, name) })]
	where := map[string]string{}
	for i := range steps {
		ring := steps[i].tokens[steps[i].fields.ring].Name()
		steps[i].from = start
		if where[ring] != "" {
			steps[i].from = where[ring]
		}
		where[ring] = steps[i].to
	}
}

// chooseFields finds the places of a shape's towers. Legality may choose among
// them, but never the direction. It returns nil if the shape has no moves, and
// sure is false if its fields are only the likeliest of several.
func (m *sample) chooseFields(s *shape) (f *fields, sure bool) {
	if showsTowers(s) {
		return nil, false
	}
	options := m.pairs(s)
	sound := m.soundOnes(options)
	if len(sound) == 0 && (len(options) == 0 || options[0].force < spelt) {
		targets := slices.DeleteFunc(m.ringsAndTargets(s), func(t *fields) bool {
			return len(options) > 0 && t.force < options[0].force && t.to != options[0].to
		})
		sound = m.soundOnes(targets)
		if len(options) == 0 {
			options = targets
		}
	}
	if len(sound) > 0 {
		return sound[0], !slices.ContainsFunc(sound[1:], sound[0].isRivalledBy)
	}
	if len(options) == 0 {
		return nil, false
	}
	f = options[0]
	return f, !slices.ContainsFunc(options[1:], f.isRivalledBy) && m.forced(f)
}

// isRivalledBy reports whether other fields are as firm, and give other moves.
func (f *fields) isRivalledBy(other *fields) bool {
	return other.force == f.force && !slices.Equal(other.trial.moves, f.trial.moves)
}

// forced reports whether fields that give an illegal list are still beyond doubt.
func (m *sample) forced(f *fields) bool {
	tokens := f.shape.model()
	switch {
	case scan.Says(tokens, scan.NoDirection):
		return false
	case f.from < 0:
		return f.force > unmarked && len(f.shape.values(f.to)) >= solver.MinTowers
	default:
		return f.force == spelt || tokens[f.to].Kind != scan.Number || !m.labelled(f.shape, min(f.from, f.to), scan.RingNoun)
	}
}

func (m *sample) soundOnes(options []*fields) (sound []*fields) {
	for _, f := range options {
		f.trial = try(f.steps(), m.opt)
		if f.trial.sound() {
			sound = append(sound, f)
		}
	}
	return sound
}
