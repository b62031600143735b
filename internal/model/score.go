package model

import (
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/store"
	"hanoi/solver"
)

// A Score is how a player is doing. It is made only while Play is shown.
type Score struct {
	Moves   uint64 // so far, also those that have not landed
	Best    uint64 // the player's best for this puzzle, or 0
	Ranked  bool   // best results are kept for this puzzle
	Journey *game.Journey
	Won     bool
	Helped  bool
	Detour  *game.Detour // of a game that is won, if it has one
}

// A journeyCache spares the solver's work while the player stands still.
type journeyCache struct {
	puzzle  solver.Puzzle
	version version
	journey *game.Journey
}

func (m *Model) score() *Score {
	p := m.Progress()
	if mode := m.Mode(); mode == playback.Running || mode == playback.RunPaused {
		p.At = m.session.Made() // the solver's moves count as they land
	}
	puzzle := m.Plan().Course.Puzzle
	now := version{edits: m.edits, at: p.At}
	if m.journey.journey == nil || m.journey.puzzle != puzzle || m.journey.version != now {
		remembering, journey := p.Game.Journey(p.At)
		m.journey = journeyCache{puzzle: puzzle, version: now, journey: journey}
		m.remember(remembering)
	}
	s := &Score{Moves: p.At, Journey: m.journey.journey, Won: m.won(), Helped: p.Game.Helped(p.At), Ranked: m.ranked()}
	if s.Ranked {
		s.Best = m.results.Best[puzzle.Start.Rings()]
	}
	if detour, found := m.detour(); found {
		s.Detour = &detour
	}
	return s
}

// won reports whether a game's last move has landed at the goal.
func (m *Model) won() bool {
	c := m.Plan().Course
	return m.game != nil && m.Mode() == playback.Ended && m.session.Made() > 0 &&
		c.After(m.session.Made()) == c.Puzzle.Goal
}

// ranked reports whether the puzzle is the classic one, which a count of rings alone describes.
func (m *Model) ranked() bool {
	p := m.Plan().Course.Puzzle
	return p == solver.Classic(p.Start.Rings(), solver.MinTowers)
}

func (m *Model) detour() (game.Detour, bool) {
	if !m.won() {
		return game.Detour{}, false
	}
	return m.game.FirstDetour(m.session.Made())
}

// GoToDetour goes back to just before the first detour of a game that is won.
func (m *Model) GoToDetour() {
	if detour, found := m.detour(); found {
		m.Seek(detour.After)
		m.answer(narrate.BeforeDetour(detour))
	}
}

// SetResults gives the model what was achieved in earlier launches.
func (m *Model) SetResults(r store.Results) { m.results = r }

// Finished notes that something is finished, such as a lesson, and returns the results with it.
func (m *Model) Finished(name string) store.Results {
	m.results = m.results.WithDone(name)
	return m.results
}

// IsFinished reports whether something was ever finished.
func (m *Model) IsFinished(name string) bool { return m.results.IsDone(name) }

// ResultsToKeep returns the results, and whether they have got better since it was last called.
func (m *Model) ResultsToKeep() (r store.Results, better bool) {
	// A game is won with its last move, even if the window is closed before that lands.
	moves := m.session.Committed()
	c := m.Plan().Course
	if m.game != nil && c.After(moves) == c.Puzzle.Goal && m.ranked() && !m.game.Helped(moves) {
		rings := c.Puzzle.Start.Rings()
		before := m.results.Best[rings]
		m.results = m.results.WithBest(rings, moves)
		better = m.results.Best[rings] != before
	}
	if c, _ := m.challenge(); m.challengeMet() && !m.results.IsDone(c.ID) {
		m.results = m.results.WithDone(c.ID)
		better = true
	}
	return m.results, better
}
