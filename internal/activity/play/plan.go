package play

import (
	"fmt"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
	"hanoi/solver"
)

// plan takes the map's place where there are more than three towers, whose map
// is not flat. It gives the steps of a good way, and marks the one that the player is in.
func (p *panel) plan() view.View {
	title := p.drawing(func(sheet view.Sheet, s *Snapshot) {
		view.DrawHeading(sheet, fmt.Sprintf("A plan for %d towers", s.Puzzle.Towers))
	})
	text := view.Prose(func(colors sketch.Palette) []control.Paragraph { return planText(p.now, colors) })
	return view.Column(title.Fixed(20), p.drawing(drawRingsHome).Fixed(36), text.Rest())
}

func drawRingsHome(p view.Sheet, s *Snapshot) {
	home := game.Home(s.Journey.Here(), s.Puzzle.Goal)
	text := fmt.Sprintf("%d of %s at the goal, largest first", home, words.Count(s.Puzzle.Rings(), "ring"))
	p.Text(text, 0, 9*p.U, p.Font(14, p.Colors.Ink))
	track := sketch.Box{Y: 22 * p.U, W: p.Size.Width, H: 8 * p.U}
	p.Fill(track, p.Colors.Rule)
	if home > 0 {
		track.W *= float32(home) / float32(s.Puzzle.Rings())
		p.Fill(track, p.Colors.Accent)
	}
}

func planText(s *Snapshot, colors sketch.Palette) (text []control.Paragraph) {
	steps, current := planSteps(s)
	for i, step := range steps {
		p := view.Plain(step, 15, colors.Muted)
		if i == current && !s.Solved {
			p = view.Plain(step, 15, colors.Ink)
			p.Bold = true
		}
		text = append(text, p)
	}
	if s.ShortestWay && !s.Solved {
		text = append(text, view.Plain(nextMoves(s.Journey), 15, colors.Accent))
	}
	return text
}

// planSteps returns the steps, and which of them the player is in.
func planSteps(s *Snapshot) (steps []string, current int) {
	here := s.Journey.Here()
	rings := s.Puzzle.Rings()
	split, isStack := game.SplitOf(s.Puzzle, s.Course.Best)
	if !isStack {
		steps = []string{"Bring the rings to the goal one by one, from the largest down. Those that are there can stay."}
		if next := solver.Ring(rings - game.Home(here, s.Puzzle.Goal)); next > 0 {
			move := fmt.Sprintf("Next, ring %d has to get from %v to %v.", next, here.Tower(next), s.Puzzle.Goal.Tower(next))
			steps = append(steps, words.Join(move, "Spread the smaller ones over the other towers."))
		}
		return steps, 1
	}
	small := narrate.Rings(1, split.Parked)
	large := narrate.Rings(split.Parked+1, solver.Ring(rings))
	parking := words.Count(split.ParkingMoves, "move")
	return []string{
		fmt.Sprintf("1. Park %s on a spare tower, such as %v (%s).", small, split.Spare, parking),
		fmt.Sprintf("2. Take %s to %v without that tower (%s).", large, split.Goal, words.Count(split.CarryMoves, "move")),
		fmt.Sprintf("3. Bring %s on top (%s).", small, parking),
	}, int(split.Step(s.Puzzle, here))
}

// nextMoves lists the first few moves of the solver's way.
func nextMoves(j *game.Journey) string {
	const most = 4
	var moves []string
	for _, m := range j.Ahead[:min(len(j.Ahead), most)] {
		moves = append(moves, fmt.Sprintf("ring %d to %v", m.Ring, m.To))
	}
	if len(moves) == 0 {
		return ""
	}
	if len(j.Ahead) > most {
		moves = append(moves, "…")
	}
	return fmt.Sprintf("The solver would take %s: %s", words.Count(j.Way.Left(), "move"), strings.Join(moves, ", "))
}
