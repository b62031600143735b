package infer

import (
	"slices"

	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/remark"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/movelist/state"
	"hanoi/solver"
)

// A Role is what a line is taken for.
type Role string

// The roles.
const (
	RoleMove  Role = "move"
	RoleState Role = "state" // the towers' contents
	RoleTrace Role = "trace" // a wording that keeps coming between the moves
	RoleTitle Role = "title" // it stands above the moves of a run
	RoleOther Role = "other"
	RoleDoubt Role = "doubt" // it stopped the reading
)

// A Reading is all that is needed to follow a text. Once it is learnt, it never changes.
type Reading struct {
	facts     Facts
	spacing   scan.Spacing
	templates []*pattern.Template // of the moves; none if they are taken from the states
	models    [][]scan.Token      // a move in each of those wordings
	names     pattern.Names
	roles     map[string]Role // by the key of a shape
	titles    map[string]bool // the keys of the lines above the first move
	firstLine int             // no line before this is a move
}

// Facts are the parts of a reading that are plain values.
type Facts struct {
	Naming     naming.Towers
	Numbering  naming.Rings
	Layout     *state.Layout // of the states; nil if the text has none
	FromStates bool          // the moves are taken from those
	Stated     bool          // the caller has said what the moves are, so other lines count for nothing
	Start      solver.Tower  // for moves that name no source
	FirstMove  int           // the index of the first line of the sample that has a move
	Moves      int           // in the sample
	Formats    []string      // that say which lines are the moves
	Remarks    []remark.Remark
}

// Facts returns a copy of the reading's facts.
func (r *Reading) Facts() Facts {
	s := r.facts
	s.Formats = slices.Clone(s.Formats)
	s.Remarks = slices.Clone(s.Remarks)
	return s
}

// Tokens returns a line's tokens, in a buffer that it writes over.
func (r *Reading) Tokens(buffer []scan.Token, text string) []scan.Token {
	return r.spacing.Tokens(buffer, text)
}

// RoleOf returns the role of a wording, or "" if the sample did not have it.
func (r *Reading) RoleOf(tokens []scan.Token) Role {
	var key [128]byte // most keys fit, and then need no memory of their own
	return r.roles[string(r.names.AppendKey(key[:0], tokens))]
}

// IsTitle reports whether a line is worded like one above the first move.
func (r *Reading) IsTitle(tokens []scan.Token) bool {
	return len(tokens) > 0 && r.titles[r.names.Key(tokens)]
}

// MovesIn returns the moves of the line with some number and role, in a buffer that it writes over.
// A line that names none of the towers has none: it may be a title, or belong to another list.
func (r *Reading) MovesIn(buffer []pattern.Match, number int, role Role, tokens []scan.Token) []pattern.Match {
	found := buffer[:0]
	switch {
	case number < r.firstLine:
	case r.facts.Stated:
		found = r.statedMoves(found, tokens)
	case role == RoleMove:
		found = pattern.Search(found, r.templates, tokens, r.names)
	case role == "":
		// In a wording that the sample did not have, a move must begin the line or have company.
		found = pattern.Search(found, r.templates, tokens, r.names)
		behindSomething := len(found) == 1 && len(scan.Trim(tokens[:found[0].Start])) > 0
		if behindSomething || !pattern.AreMoves(tokens, found) {
			return found[:0]
		}
	}
	if len(found) == 1 && r.towersOf(found[0]) == 0 {
		return found[:0]
	}
	return found
}

// statedMoves appends the moves that a line has by the caller's formats.
func (r *Reading) statedMoves(found []pattern.Match, tokens []scan.Token) []pattern.Match {
	found = pattern.Search(found, r.templates, tokens, nil)
	if !pattern.AreMoves(tokens, found) {
		return found[:0]
	}
	return found
}

// towersOf returns how many of a match's source and target are towers.
func (r *Reading) towersOf(m pattern.Match) (n int) {
	for _, t := range []*scan.Token{m.From, m.To} {
		if t != nil {
			_, isTower := r.facts.Naming.Tower(t.Name())
			n += points(isTower)
		}
	}
	return n
}

// BeginsWithAMove reports whether a line has a whole move, in so many words, at its start.
func (r *Reading) BeginsWithAMove(tokens []scan.Token) bool {
	return !scan.Says(tokens, scan.WholePuzzle) && slices.ContainsFunc(r.templates, func(t *pattern.Template) bool {
		m, matches := t.MatchAt(tokens, 0, r.names)
		return matches && m.Worded && r.towersOf(m) == 2
	})
}

// Likeness reports whether a line is a move that is damaged, and whether it has most of a move's wording.
func (r *Reading) Likeness(tokens []scan.Token) (damaged, similar bool) {
	for _, model := range r.models {
		damaged = damaged || r.names.Damaged(tokens, model)
		similar = similar || r.names.Similar(tokens, model)
	}
	return damaged, similar
}

// resemblesAMove reports whether a line is much like a move, whatever its values.
func (r *Reading) resemblesAMove(tokens []scan.Token) bool {
	return slices.ContainsFunc(r.models, func(model []scan.Token) bool {
		return r.names.Damaged(tokens, model) || scan.HasWord(model) && r.names.Similar(tokens, model)
	})
}

// MayBeAMove reports whether a line that is not read as a move could have been meant as one.
func (r *Reading) MayBeAMove(tokens []scan.Token) bool {
	return len(r.models) > 0 && (len(r.facts.Naming.In(tokens)) >= 2 || r.resemblesAMove(tokens))
}
