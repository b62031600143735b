// Package view has the parts that the activities' screens are made of, and those that they
// all show: the toolbar, the sky, the captions, the counters and the timeline.
//
// A view reads from a snapshot through the functions that it is built with, and declares
// the few methods that it calls. It knows no activity.
package view

import (
	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
)

// A View is something on the screen, and how to bring it up to date.
type View struct {
	Content fyne.CanvasObject
	Update  func()
	// Animate, if set, is given the frames between two updates.
	Animate func(*deck.Motion)
}

// ShowMotion calls Animate, if the view has that.
func (v View) ShowMotion(m *deck.Motion) {
	if v.Animate != nil {
		v.Animate(m)
	}
}

// Now returns the board of an activity's latest snapshot.
type Now func() *deck.Board

// A Kit makes the views that can be worked. It is their only link to the window.
type Kit struct {
	// Do carries out what the user has asked for, and then updates the views.
	Do func(func())
	// Glance is Do for a move of the pointer, which takes away no notice.
	Glance func(func())
	// Notice returns what the window has to say besides the activity, such as that a file is saved.
	Notice func() narrate.Caption
	// Still reports whether motion that only decorates is turned off.
	Still func() bool
	// Puzzles is nil on a slide.
	Puzzles Puzzles
}

// Puzzles are the choices that the window makes for whichever activity is open.
type Puzzles interface {
	SetRings(int)
	SetTowers(int)
	SetSpeed(flight.Speed)
	// Grow has the puzzle grow by some rings and towers, and then does something.
	Grow(rings, towers int, then func())
	Shuffle()
	AskVariant()
	AskPosition()
	AskMove()
}

// Inert returns a kit whose views cannot be worked, for a slide.
func Inert() Kit {
	return Kit{
		Do:     func(func()) {},
		Glance: func(func()) {},
		Notice: func() narrate.Caption { return narrate.Caption{} },
		Still:  func() bool { return false },
	}
}

// A Use is what an activity is laid out for.
type Use int

// The uses.
const (
	InWindow Use = iota
	OnSlide      // it has no buttons
	InLesson     // the same, and no more than a lesson speaks of
	InTask       // it has what the learner needs for a lesson's task
)

// A Layout is what an activity has on the screen, besides what all have.
type Layout struct {
	// Look takes a new snapshot. The views show that from their next Update on.
	Look       Now
	Side, Foot View
	Wide       bool // the side is half the window, and on the left
	TallFoot   bool // the foot is a third of it
	NoFoot     bool
	// TallSide, if set, says when a wide side goes down to the bottom, and the foot stands under the sky alone.
	TallSide func() bool

	// These are for an activity that has no puzzle.
	Toolbar      View        // in place of the usual one, if it has content
	Roomy        bool        // the side and the foot take a larger share
	NoSky        func() bool // says when InsteadOfSky is shown; may be nil
	InsteadOfSky View
}
