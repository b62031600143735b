package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

	"hanoi/flight"
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/model"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/words"
	"hanoi/solver"
)

// puzzles makes the changes to the model that need more than the model: those
// that ask a question first, and those that are remembered as preferences.
type puzzles struct {
	model       *model.Model
	prompt      *prompt.Prompter
	settings    *settings
	stopReading func() // a file that was chosen earlier must not replace a new puzzle
}

// discarding does something that would lose a game in progress, if the player agrees.
func discarding(m *model.Model, p *prompt.Prompter, action func()) {
	if !m.InProgress() {
		action()
		return
	}
	question := "You have made " + words.Count(m.Progress().At, "move") + " in it, and this would take its place."
	p.Confirm("Discard your unfinished game?", question, "Discard", action)
}

// main does what the main button says.
func (p *puzzles) main() {
	switch p.model.MainAction() {
	case model.GiveHint, model.ShowMove:
		p.model.Hint()
	case model.NextChallenge:
		p.model.NextChallenge()
	case model.TryEvery:
		p.model.TryEvery()
	case model.PlayAgain, model.TryAgain:
		p.reset()
	case model.SetUpGoal:
		p.model.SetUp(true)
	case model.FinishSetup:
		p.finishSetup()
	default:
		p.toggle()
	}
}

// finishSetup plays the puzzle that was set up. If the player would rather keep
// the game in progress, the setup stays open.
func (p *puzzles) finishSetup() {
	next := p.model.Puzzle()
	switch {
	case next == p.model.Plan().Course.Puzzle:
		p.model.CancelSetup()
	case p.model.SetupIsSound():
		discarding(p.model, p.prompt, func() { p.open(next) })
	}
}

// toggle starts or pauses. To run again is to reset, so that asks first.
func (p *puzzles) toggle() {
	if p.model.Mode() == playback.Ended && !p.model.SettingUp() {
		discarding(p.model, p.prompt, p.model.Toggle)
	} else {
		p.model.Toggle()
	}
}

func (p *puzzles) reset() {
	if !p.model.SettingUp() {
		discarding(p.model, p.prompt, p.model.Reset)
	}
}

func (p *puzzles) open(next solver.Puzzle) {
	p.stopReading()
	p.model.Open(document.Solve(next))
}

// change opens another puzzle, if the player agrees. In a setup it only changes the draft.
func (p *puzzles) change(next solver.Puzzle) { p.changeAnd(next, func() {}) }

func (p *puzzles) changeAnd(next solver.Puzzle, then func()) {
	if p.model.SettingUp() {
		p.model.Draft(next)
		return
	}
	discarding(p.model, p.prompt, func() {
		p.open(next)
		then()
	})
}

func (p *puzzles) setRings(rings int) {
	old := p.model.Puzzle()
	if rings >= 1 && rings <= solver.MaxRings && rings != old.Start.Rings() {
		p.changeAnd(solver.Classic(rings, old.Towers), func() { p.settings.prefs.Rings = rings })
	}
}

func (p *puzzles) addRings(n int) { p.setRings(p.model.Puzzle().Start.Rings() + n) }

// setTowers keeps a start and goal that the user has arranged, if they fit.
func (p *puzzles) setTowers(towers int) {
	next := p.model.Puzzle()
	rings := next.Start.Rings()
	arranged := next != solver.Classic(rings, next.Towers)
	next.Towers = towers
	if !arranged || next.Validate() != nil {
		next = solver.Classic(rings, towers)
	}
	p.change(next)
}

func (p *puzzles) shuffle() { p.change(game.Shuffle(p.model.Puzzle())) }

func (p *puzzles) setSpeed(speed flight.Speed) {
	p.settings.prefs.Speed = speed
	p.model.SetSpeed(speed)
}

func (p *puzzles) setLanguage(l recursion.Language) {
	p.settings.prefs.Language = string(l)
	p.model.Display.Language = l
}

// keySpeeds are the ones that + and − go through.
var keySpeeds = []flight.Speed{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100}

// stepSpeed goes to the next of the key speeds, up (1) or down (-1).
func (p *puzzles) stepSpeed(by int) {
	// Between two of them, i is already the one above.
	i, exact := slices.BinarySearch(keySpeeds, p.model.Plan().Conditions.Speed)
	if exact || by < 0 {
		i += by
	}
	p.setSpeed(keySpeeds[max(0, min(i, len(keySpeeds)-1))])
}

func (p *puzzles) askPosition() {
	old := p.model.Puzzle()
	start := control.NewEntry(old.Start.String())
	goal := control.NewEntry(old.Goal.String())
	towers := control.NewEntry(strconv.Itoa(old.Towers))
	p.prompt.Ask(prompt.Form{
		Title: "Position",
		Verb:  "Set",
		Items: []*widget.FormItem{
			{Text: "Start", Widget: start, HintText: "Each ring's tower, smallest ring first"},
			{Text: "Goal", Widget: goal},
			{Text: "Towers", Widget: towers},
		},
		Check: func() (func(), error) {
			next, err := parsePuzzle(start.Text, goal.Text, towers.Text)
			return func() { p.change(next) }, err
		},
	})
}

func parsePuzzle(start, goal, towers string) (p solver.Puzzle, err error) {
	p.Towers, err = strconv.Atoi(strings.TrimSpace(towers))
	if err != nil {
		return p, fmt.Errorf("towers must be a number from %d to %d", solver.MinTowers, solver.MaxTowers)
	}
	p.Start, err = solver.ParsePosition(strings.TrimSpace(start))
	if err != nil {
		return p, fmt.Errorf("start: %w", err)
	}
	p.Goal, err = solver.ParsePosition(strings.TrimSpace(goal))
	if err != nil {
		return p, fmt.Errorf("goal: %w", err)
	}
	return p, p.Validate()
}

func (p *puzzles) askMove() {
	c := p.model.Plan().Course
	first := c.Before
	last := c.Before + c.Len()
	move := control.NewEntry("")
	move.PlaceHolder = words.Number(first) + " to " + words.Number(last)
	p.prompt.Ask(prompt.Form{
		Title: "Go to move",
		Verb:  "Go",
		Items: []*widget.FormItem{{Text: "Move", Widget: move, HintText: "Shows the rings once it has landed"}},
		Check: func() (func(), error) {
			k, err := words.ParseNumber(move.Text)
			if err != nil || k < first || k > last {
				return nil, fmt.Errorf("give a whole number from %s", move.PlaceHolder)
			}
			return func() {
				p.model.Seek(k - first)
				p.model.Display.Timeline = true
			}, nil
		},
	})
}
