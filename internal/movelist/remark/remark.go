// Package remark has what the reader of a move list can report of how it took the text.
// Remarks are facts, which package narrate puts into words.
package remark

// A Remark is one choice that the reader has made.
type Remark struct {
	Kind     Kind
	From, To int      // for TowersAmongNumbers, counted from 1
	Names    []string // for TowersNamed, by tower; "" for one that is never named
}

// A Kind is what a remark is about.
type Kind int

// The kinds of remark, in the order in which they are made.
const (
	MovesFromStates    Kind = iota + 1 // the text has only the towers' contents
	TargetFirst                        // as a table's heading says
	TowersAmongNumbers                 // which of a move's numbers are its towers
	TowersFromOne
	TowersFromZero
	TowersNamed
	RingsBySize
	RingBesideTowers
	StepIsNoRing
	NoRings // the moves name none
	RingsFromZero
	RingsFromLargest
	StatesReordered // the towers' contents are printed in a changing order
)

// Evidence is what shows how many rings there are.
type Evidence int

// The kinds of evidence. All but the first show more rings than the moves use.
const (
	ByMoves Evidence = iota
	ByTitle
	ByStates
	ByFirstRing // its number, where rings are numbered from the largest
)
