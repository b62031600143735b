// Package model is the window without a toolkit. It joins the open document, the
// game by hand and the playback session, and turns them into a Snapshot.
//
// Each method is something that a user can do. Views never see the Model: they
// draw snapshots, and the shell in package ui calls these methods for them.
package model

import (
	"io"
	"math"
	"time"

	"hanoi/atc"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
)

// A Model belongs to one goroutine.
type Model struct {
	Display Display
	// Wake is called from another goroutine when a search has news. Then Collect is to be called.
	Wake func()

	home       document.Document // what Reset returns to
	homePart   course.Part
	game       *game.Game // nil until a ring is moved by hand
	edits      int        // counts the changes to the game's history
	lastToKeep version    // of the game that GameToKeep last returned
	results    store.Results

	session        *playback.Session
	radio          *narrate.Radio
	lab            lab
	line           *recursion.Point // that was stepped to; nil if the session's move says where the function is
	leap           leap
	threadsOutside int // of the other activities, while Recursion has its own; otherwise 0
	hand           hand
	setup          *Setup // nil unless a puzzle is being set up
	pointer        pointer
	parked         *parked // nil unless an activity has put a run aside
	journey        journeyCache
	notice         notice
	trouble        narrate.Caption // stays until it is over
}

// New returns a model that is ready to fly a part of a document.
func New(d document.Document, part course.Part, conditions course.Conditions) *Model {
	m := &Model{home: d, homePart: part, radio: &narrate.Radio{}, Wake: func() {}}
	m.session = playback.New(m.homePlan(conditions), m.radio)
	if d.Kind == document.SavedGame {
		m.Open(d)
	}
	return m
}

func (m *Model) homePlan(conditions course.Conditions) playback.Plan {
	if m.lab.scheduling {
		plan := m.experiment(conditions)
		plan.Script = new(m.lab.script)
		return plan
	}
	return playback.Plan{
		Course:     m.home.Course,
		Part:       m.homePart,
		Conditions: m.home.Conditions(conditions),
		Tape:       m.home.Tape,
	}
}

// Open replaces the document, and any game. The conditions stay.
func (m *Model) Open(d document.Document) {
	m.setup = nil
	m.forgetExperiment()
	if d.Kind != document.Solution && m.lab.scheduling { // a file is opened to be flown as it is
		m.lab.scheduling = false
		m.Display.LabPage = RulePage
	}
	m.home = d
	if d.Kind == document.SavedGame {
		// To reset a game is to return to its puzzle.
		solved := d.Course.Cut(0).Then(d.Course.Best, 0)
		m.home = document.Document{Kind: document.Solution, Course: solved}
	}
	m.homePart = m.home.Course.All()
	m.Reset()
	if d.Kind == document.SavedGame {
		m.play(d.Game(), d.Course.Len())
		m.Display.Activity = Play
	} else if d.Kind != document.Solution && m.Display.Activity == Play {
		m.Display.Activity = Watch // someone else's moves are for watching
	}
}

// Reset returns to the start of the document, and discards a game or the user's own steps.
func (m *Model) Reset() {
	if !m.lab.given || m.lab.challenge > 0 {
		m.lab.script = playback.Script{}
		m.lab.given = false
		m.lab.shown = false
	}
	m.restart()
}

// restart loads the document afresh, to be flown live or by the script.
func (m *Model) restart() {
	m.moveOn()
	m.dropParked()
	m.game = nil
	m.edits++
	plan := m.homePlan(m.Plan().Conditions)
	m.session.Load(plan, plan.Origin())
	m.findFewest()
}

// Document returns what is being flown. In a game, that is only its course.
func (m *Model) Document() document.Document {
	if m.game != nil {
		return document.Document{Kind: document.SavedGame, Course: m.game.Course()}
	}
	return m.home
}

// Plan returns how it is being flown.
func (m *Model) Plan() playback.Plan { return m.session.Plan() }

// Mode returns what the session is doing.
func (m *Model) Mode() playback.Mode { return m.session.Mode() }

// Frame returns what to draw, and how many moves have landed in it.
func (m *Model) Frame() (frame *atc.Frame, made uint64) {
	frame = m.session.Frame()
	if m.leap.rings > 0 {
		frame = new(*frame)
		m.leap.show(frame)
	}
	return frame, m.session.Made()
}

// Moving reports whether Tick has to be called.
func (m *Model) Moving() bool { return m.Mode().Moving() || m.leap.rings > 0 }

// Tick moves the picture on by some time.
func (m *Model) Tick(elapsed time.Duration) {
	if m.leap.rings > 0 {
		m.leap.tick(elapsed, m.Plan().Conditions.Speed)
	}
	if !m.Mode().Moving() {
		return
	}
	m.session.Tick(elapsed)
	if m.hand.ring != 0 && m.position() != m.hand.pickedIn {
		m.LetGo()
	}
	m.age(elapsed)
	// A game's course ends at move 2⁶⁴−1, even if the solver has more to do.
	if m.Mode() == playback.Ended && m.InProgress() && m.session.Made() == math.MaxUint64 {
		m.handOver()
	}
}

// Record has the first run write a recording, as playback.Session.Record says.
func (m *Model) Record(out io.WriteCloser, failed func(error)) { m.session.Record(out, failed) }

// Close ends the run and its recording, and returns its last frame.
func (m *Model) Close() atc.Frame {
	m.forgetExperiment()
	if m.parked != nil {
		m.unpark()
	}
	return m.session.Close()
}
