package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/ui/signpost"
	"hanoi/internal/words"
	"hanoi/solver"
)

// puzzles makes the choices that mean the same in every activity: the puzzle, for the one
// that is open, and the speed, for them all.
type puzzles struct {
	*window
	speed flight.Speed // that a new activity begins with
}

func (p *puzzles) flyer() activity.Flyer { return p.tabs.current.flyer }

// change opens another puzzle, if the user agrees. Arranged says that it keeps or is the user's own arrangement.
func (p *puzzles) change(next solver.Puzzle, arranged bool, then func()) {
	if err := next.Validate(); err != nil {
		p.notices.tell(narrate.Impossible(err))
		return
	}
	d := document.Solve(next)
	d.Arranged = arranged && !next.IsFirstToLast()
	p.Choose(d, then)
}

// SetRings implements view.Puzzles.
func (p *puzzles) SetRings(rings int) {
	old := p.flyer().Puzzle()
	if rings < 1 || rings > solver.MaxRings || rings == old.Rings() {
		return
	}
	next := old.Resized(rings, old.Towers)
	why := next.Validate()
	for next.Rings() > old.Rings() && next.Validate() != nil { // a slider may jump past the most that fit
		next = next.Resized(next.Rings()-1, next.Towers)
	}
	if next.Rings() != old.Rings() {
		p.change(next, false, func() { p.memory.change(func(prefs *store.Preferences) { prefs.Rings = next.Rings() }) })
	}
	if why != nil {
		p.notices.tell(narrate.Impossible(why))
	}
}

// Grow implements view.Puzzles.
func (p *puzzles) Grow(rings, towers int, then func()) {
	old := p.flyer().Puzzle()
	p.change(old.Resized(old.Rings()+rings, old.Towers+towers), false, then)
}

// AskVariant implements view.Puzzles.
func (p *puzzles) AskVariant() {
	if p.cover != uncovered || p.flyer() == nil {
		return
	}
	p.prompt.Ask(signpost.Form(p.flyer().Puzzle(), func(next solver.Puzzle) { p.change(next, true, func() {}) }))
}

func (p *puzzles) addRings(n int) { p.SetRings(p.flyer().Puzzle().Rings() + n) }

// SetTowers keeps a start and goal that the user has arranged, if they fit.
func (p *puzzles) SetTowers(towers int) {
	old := p.flyer().Puzzle()
	next := old.Resized(old.Rings(), towers)
	if kept := next.From(old.Start).To(old.Goal); !old.IsFirstToLast() && kept.Validate() == nil {
		next = kept
	}
	p.change(next, true, func() {})
}

// Shuffle implements view.Puzzles.
func (p *puzzles) Shuffle() { p.change(game.Shuffle(p.flyer().Puzzle()), false, func() {}) }

// share has the other activities take up the puzzle of this one.
func (p *puzzles) share() {
	p.tabs.latest = document.Solve(p.flyer().Puzzle())
	p.tabs.chosen = true
	p.tabs.share(p.tabs.latest)
	p.notices.tell(narrate.Shared())
}

// SetSpeed implements view.Puzzles.
func (p *puzzles) SetSpeed(speed flight.Speed) {
	p.speed = speed
	p.memory.change(func(prefs *store.Preferences) { prefs.Speed = speed })
	for _, t := range p.tabs.all {
		if t.created {
			t.shown.SetSpeed(speed)
		}
	}
}

// keySpeeds are the ones that + and − go through.
var keySpeeds = []flight.Speed{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100}

// stepSpeed goes to the next of the key speeds, up (1) or down (-1).
func (p *puzzles) stepSpeed(by int) {
	// Between two of them, i is already the one above.
	i, exact := slices.BinarySearch(keySpeeds, p.window.speed())
	if exact || by < 0 {
		i += by
	}
	p.SetSpeed(keySpeeds[max(0, min(i, len(keySpeeds)-1))])
}

// AskPosition implements view.Puzzles.
func (p *puzzles) AskPosition() {
	old := p.flyer().Puzzle()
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
			next, err := parsePuzzle(old, start.Text, goal.Text, towers.Text)
			return func() { p.change(next, true, func() {}) }, err
		},
	})
}

// parsePuzzle returns a puzzle with the start, goal and towers that were typed.
func parsePuzzle(old solver.Puzzle, startText, goalText, towersText string) (solver.Puzzle, error) {
	towers, err := strconv.Atoi(strings.TrimSpace(towersText))
	if err != nil || towers < solver.MinTowers || towers > solver.MaxTowers {
		return old, fmt.Errorf("towers must be a number from %d to %d", solver.MinTowers, solver.MaxTowers)
	}
	start, err := solver.ParsePosition(strings.TrimSpace(startText))
	if err != nil {
		return old, fmt.Errorf("start: %w", err)
	}
	goal, err := solver.ParsePosition(strings.TrimSpace(goalText))
	if err != nil {
		return old, fmt.Errorf("goal: %w", err)
	}
	next := old.Resized(start.Rings(), towers).From(start).To(goal)
	return next, next.Validate()
}

// AskMove implements view.Puzzles.
func (p *puzzles) AskMove() {
	flyer := p.flyer()
	c := flyer.Plan().Course
	first := c.Before
	last := c.Before + c.Len()
	move := control.NewEntry("")
	move.PlaceHolder = fmt.Sprintf("%s to %s", words.Number(first), words.Number(last))
	p.prompt.Ask(prompt.Form{
		Title: "Go to move",
		Verb:  "Go",
		Items: []*widget.FormItem{{Text: "Move", Widget: move, HintText: "Shows the rings once it has landed"}},
		Check: func() (func(), error) {
			k, err := words.ParseNumber(move.Text)
			if err != nil || k < first || k > last {
				return nil, fmt.Errorf("give a whole number from %s to %s", words.Number(first), words.Number(last))
			}
			return func() { flyer.Seek(k - first) }, nil
		},
	})
}
