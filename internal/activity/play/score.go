package play

import (
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/store"
	"hanoi/solver"
)

// won reports whether a game's moves have landed at the goal.
func (p *Play) won() bool {
	made := p.Session.Made()
	mode := p.Mode()
	atRest := !mode.Moving() && !mode.Paused() && !p.Session.Frame().Ending.Outcome.Failed()
	return p.phase == playing && atRest && made > 0 && p.game.Course().After(made) == p.Puzzle().Goal
}

// isRanked reports whether best results are kept for a puzzle: its event alone describes it.
func isRanked(p solver.Puzzle) bool {
	return p.IsFirstToLast() && p.Towers == solver.MinTowers && p.Variant.IsNamed()
}

func eventOf(p solver.Puzzle) store.Event { return store.Event{Rings: p.Rings(), Variant: p.Variant} }

// A version tells one state of a game from another. The zero one is no game.
type version struct {
	edits  int
	at     uint64
	hinted bool
}

// version returns that of the game which is worth keeping. A puzzle that was set up is, before any move.
func (p *Play) version() version {
	unsolved := p.Deck.Document().Arranged && p.Deck.Settled() != p.Deck.Puzzle().Goal
	if !p.inProgress() && !unsolved {
		return version{}
	}
	v := version{edits: p.edits + 1, at: p.Session.Committed(), hinted: p.game.Hinted()}
	if p.Mode() == playback.Running {
		v.at = p.lately.made
	}
	return v
}

// Report implements activity.Activity.
func (p *Play) Report() {
	if now := p.version(); now != p.kept {
		p.kept = now
		var progress *document.Progress
		if now != (version{}) {
			progress = new(p.Progress())
		}
		p.host.KeepGame(progress)
	}
	if moves := p.Session.Committed(); p.counts(moves) {
		score := store.Score{Moves: moves, Hinted: p.game.Hinted()}
		p.host.KeepResults(p.host.Results().WithBest(eventOf(p.Puzzle()), score))
	}
}

// counts reports whether a game's first moves are a result. Under ATC's rule they are sure to land,
// so the game is won with its last move, even if the window is closed before that is down.
func (p *Play) counts(moves uint64) bool {
	if p.phase != playing || !isRanked(p.Puzzle()) || p.game.Helped(moves) {
		return false
	}
	willLand := p.Plan().Conditions.Rule == rule.ATC && !p.Session.Frame().Ending.Outcome.Failed()
	return p.won() || willLand && p.game.Course().After(moves) == p.Puzzle().Goal
}

// GoToDetour goes back to just before the first detour of a game that is won.
func (p *Play) GoToDetour() {
	if !p.won() {
		return
	}
	if detour, found := p.game.FirstDetour(p.Session.Made()); found {
		p.MoveOn()
		p.Session.GoTo(detour.After)
		p.Answer(narrate.BeforeDetour(detour))
	}
}

// Explain shows the recursion that solves the puzzle.
func (p *Play) Explain() { p.host.Explain(p.Puzzle()) }
