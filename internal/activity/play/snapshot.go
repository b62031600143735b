package play

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/store"
)

// A Snapshot is all that Play shows at one moment.
type Snapshot struct {
	deck.Board
	Moves       uint64 // so far, also those that have not landed
	Best        store.Score
	Journey     *game.Journey
	ShortestWay bool
	CanFinish   bool

	Solved bool
	Helped bool
	Detour *game.Detour // of a game that is solved, if it has one

	OfGoal bool // of a setup
}

// A journeyCache spares the solver's work while the player stands still.
type journeyCache struct {
	version version
	journey *game.Journey
}

// Snapshot returns what there is to show now. It leaves the game as it is.
func (p *Play) Snapshot() *Snapshot {
	now := p.Progress()
	s := &Snapshot{Board: p.Board(), Moves: now.At, ShortestWay: p.shortestWay, Solved: p.won()}
	if s.Mode == playback.Running || s.Mode == playback.RunPaused {
		s.Moves = s.Made // the solver's moves count as they land
	}
	onMap := s.Moves
	if s.Hurried {
		onMap = min(onMap, p.lately.made)
	}
	s.Journey = p.journeyOf(now.Game, onMap)
	s.Helped = now.Game.Helped(s.Moves)
	s.CanFinish = s.Mode != playback.Running && s.Settled != s.Puzzle.Goal
	s.CanStep = s.CanStep && !p.givesAway()
	s.Timeline = s.Timeline && !p.givesAway()
	s.Main, _ = p.mainButton()
	if isRanked(s.Puzzle) {
		s.Best = p.host.Results().BestOf(eventOf(s.Puzzle))
	}
	if s.Solved {
		p.showWin(s)
	}
	if p.phase == settingUp {
		p.showSetup(s)
	}
	p.Show(&s.Board)
	if said := p.Say(&s.Board, p.status(s)); said && s.Solved && !s.Helped {
		s.Won = victory(s)
	}
	return s
}

// Look implements activity.Flyer.
func (p *Play) Look() *deck.Board { return &p.Snapshot().Board }

func (p *Play) journeyOf(g game.Game, at uint64) *game.Journey {
	if wanted := (version{edits: p.edits + 1, at: at}); p.journey.version != wanted {
		_, journey := g.Journey(at)
		p.journey = journeyCache{version: wanted, journey: journey}
	}
	return p.journey.journey
}

func (p *Play) showWin(s *Snapshot) {
	if detour, found := p.game.FirstDetour(s.Made); found {
		s.Detour = &detour
	}
}

func victory(s *Snapshot) deck.Victory {
	if s.Detour == nil {
		return deck.Perfect
	}
	return deck.Won
}

// showSetup puts the draft in the place of what is flown.
func (p *Play) showSetup(s *Snapshot) {
	shown := p.Settled()
	s.Board = deck.Board{
		Motion:     deck.Motion{Frame: atc.NewFrame(flight.NewField(shown.Rings(), p.setup.puzzle.Towers), shown)},
		Mode:       playback.Resting,
		Course:     s.Course,
		Conditions: s.Conditions,
		Puzzle:     p.setup.puzzle,
		Main:       s.Main,
		Settled:    shown,
		Arranging:  true,
	}
	s.OfGoal = p.setup.ofGoal
	s.CanFinish = false
}

// Motion implements activity.Activity.
func (p *Play) Motion() deck.Motion {
	if p.phase == settingUp {
		return p.Snapshot().Motion
	}
	return p.Deck.Motion()
}

func (p *Play) status(s *Snapshot) narrate.Caption {
	switch {
	case p.phase == settingUp:
		return narrate.SettingUp(s.OfGoal)
	case s.Solved:
		return narrate.Victory(p.game, s.Made)
	case s.Mode == playback.Ended || p.phase == fresh && !p.givesAway():
		return narrate.Status(p.Facts(&s.Board), s.Mode)
	case s.Journey.Way.Stuck():
		return narrate.DeadEnd()
	case s.Mode == playback.Running:
		return narrate.SolverPlaying()
	case s.Mode.Paused():
		return narrate.SolverPaused()
	default:
		return narrate.Task(s.Puzzle, s.Conditions.Rule)
	}
}
