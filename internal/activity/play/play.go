// Package play is a game by hand. It answers "Can I solve it, and how well?"
package play

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/ui/keys"
)

// A phase is what the player is doing.
type phase int

const (
	fresh     phase = iota // nothing yet: the session has the document's own moves
	playing                // the session has the game
	settingUp              // a puzzle is being arranged, and the session waits
)

// Play has a game, and flies its moves.
type Play struct {
	*deck.Deck
	*deck.Hand
	host activity.Host

	phase       phase
	game        game.Game // from the first move or hint on
	edits       int       // counts the changes to its history
	setup       setup
	shortestWay bool // is shown on the map

	kept    version // of the game that the host has
	journey journeyCache
	lately  sample
}

// A sample is how far the game had come a moment ago. The solver can make a hundred moves a second,
// and neither the disk nor the map need follow each.
type sample struct {
	made uint64
	age  time.Duration
}

const sampleEvery = 500 * time.Millisecond

// New returns the activity.
func New(start activity.Start) *Play {
	p := &Play{Deck: deck.New(start.Options), host: start.Host}
	p.Hand = deck.NewHand(p)
	p.OnMoveOn(p.LetGo)
	if start.Document.Kind == document.SavedGame && !start.Plan.Virtual {
		p.Open(start.Document)
	}
	return p
}

// Keys implements activity.Activity.
func (p *Play) Keys() []keys.Command {
	if p.phase == settingUp {
		return []keys.Command{
			keys.Row("The main button", keys.Char(" ", p.Main)),
			keys.Row("Take a ring, then put it down", keys.Towers(p.Choose)...),
			keys.Row("The same, by the tower's number", keys.Digits(p.TypeDigit)...),
			keys.Row("Put the ring back, cancel", keys.Named(fyne.KeyEscape, p.Escape)),
		}
	}
	return append(activity.Keys(p), keys.Row("Shortest way on the map", keys.Char("z", p.ToggleShortestWay)))
}

// ToggleShortestWay shows or hides the solver's way on the map.
func (p *Play) ToggleShortestWay() { p.shortestWay = !p.shortestWay }

// hasGame reports whether the session has a game, which may be waiting under a setup.
func (p *Play) hasGame() bool {
	return p.phase == playing || p.phase == settingUp && p.setup.over == playing
}

// Progress returns the game so far, also if no move was made by hand.
func (p *Play) Progress() document.Progress {
	if !p.hasGame() {
		return p.Deck.Progress()
	}
	return document.Progress{Game: p.game, At: p.Session.Committed()}
}

// inProgress reports whether there is an unfinished game, which would be a loss.
func (p *Play) inProgress() bool { return p.hasGame() && p.game.Unfinished(p.Session.Committed()) }

// Document returns what is being flown. In a game, that is only its course.
func (p *Play) Document() document.Document {
	if !p.hasGame() {
		return p.Deck.Document()
	}
	return document.Document{Kind: document.SavedGame, Course: p.game.Course(), Arranged: p.Deck.Document().Arranged}
}

// AtStake implements activity.Activity. In a setup, another puzzle only changes the draft.
func (p *Play) AtStake(next document.Document) narrate.Question {
	isDraft := p.phase == settingUp && next.Kind == document.Solution
	switch {
	case !isDraft && p.inProgress():
		return narrate.DiscardGame(p.Session.Committed())
	case p.phase == settingUp && p.setup.touched && !next.Arranged:
		return narrate.DiscardPuzzle()
	case isDraft || p.won():
		return narrate.Question{}
	default:
		return p.Deck.AtStake(next)
	}
}

// Open goes on with a saved game, or else begins one of a document's puzzle.
func (p *Play) Open(d document.Document) {
	if p.phase == settingUp && d.Kind == document.Solution {
		p.draft(d.Course.Puzzle, d.Arranged)
		return
	}
	p.begin(d)
	if d.Kind == document.SavedGame {
		p.fly(d.Game(), d.Course.Len(), p.Conditions())
	}
}

// begin drops any game or setup, for a fresh start of a document's puzzle.
func (p *Play) begin(d document.Document) {
	puzzle := document.Solve(d.Course.Puzzle)
	puzzle.Arranged = d.Arranged || d.Kind == document.SavedGame && !d.Course.Puzzle.IsFirstToLast()
	p.phase = fresh
	p.edits++
	p.Deck.Open(puzzle)
}

// Continue opens the game that was in progress when the window was last closed.
func (p *Play) Continue(saved document.Document) {
	p.Open(saved)
	p.Tell(narrate.Resumed())
	p.kept = p.version()
}

// TakeOver begins a game where another activity's rings stand. The rule that it brings is for this game alone.
func (p *Play) TakeOver(t deck.Takeover) {
	p.begin(t.Document)
	conditions := p.Conditions()
	conditions.Rule = t.Rule
	conditions.Static = t.Static
	p.fly(game.TakeOver(t.Document.Course, t.At), t.At, conditions)
	switch {
	case t.Solve:
		p.Finish()
	case t.Move.Ring != 0:
		p.Put(t.Move)
	}
}

// Reset returns to the start of the puzzle, if the player agrees.
func (p *Play) Reset() {
	var question narrate.Question
	if p.inProgress() {
		question = narrate.DiscardGame(p.Session.Committed())
	}
	p.host.Confirm(question, func() {
		p.phase = fresh
		p.edits++
		p.Deck.Reset()
	})
}

// Tick implements activity.Activity.
func (p *Play) Tick(elapsed time.Duration) {
	wasFlying := p.Mode().Moving()
	if p.Mode() == playback.Stepping {
		p.Session.Hasten(haste(p.Session.Cursor() - p.Session.Made()))
	}
	p.Deck.Tick(elapsed)
	p.lately.age += elapsed
	if p.lately.age >= sampleEvery {
		p.lately = sample{made: p.Session.Made()}
	}
	switch {
	case !wasFlying:
	case p.won() && !p.game.Helped(p.Session.Made()):
		p.Cheer()
	case p.Mode() == playback.Ended && p.inProgress() && p.Session.Made() == math.MaxUint64:
		p.handOver() // a game's course ends at move 2⁶⁴−1, even if the solver has more to do
	}
}

// haste returns how much faster the rings fly while some moves have yet to land, so that
// they catch up with the hand.
func haste(moves uint64) flight.Speed { return flight.Speed(max(moves, 1)) }
