package view

import (
	"fmt"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/words"
	"hanoi/solver"
)

// newPlan takes the map's place where there are more than three towers, whose map
// is not flat. It gives the steps of a good way, and marks the one that the player is in.
func newPlan(*Actions) View {
	title := drawing(func(p sheet, s *model.Snapshot) {
		drawHeading(p, fmt.Sprintf("A plan for %d towers", s.Puzzle.Towers))
	})
	return column(cell{title, 20}, cell{drawing(drawRingsHome), 36}, cell{prose(false, planText), rest})
}

func drawRingsHome(p sheet, s *model.Snapshot) {
	home := game.Home(s.Score.Journey.Here(), s.Puzzle.Goal)
	text := fmt.Sprintf("%d of %s at the goal, largest first", home, words.Count(rings(s), "ring"))
	p.Text(text, 0, 9*p.u, sketch.Font{Size: 14 * p.u, Color: p.colors.Ink})
	track := sketch.Box{Y: 22 * p.u, W: p.size.Width, H: 8 * p.u}
	p.Fill(track, p.colors.Rule)
	if home > 0 {
		track.W *= float32(home) / float32(rings(s))
		p.Fill(track, p.colors.Accent)
	}
}

func planText(s *model.Snapshot, colors sketch.Palette) (text []control.Paragraph) {
	steps, current := planSteps(s)
	for i, step := range steps {
		p := plain(step, 15, colors.Muted)
		if i == current && !s.Score.Won {
			p = plain(step, 15, colors.Ink)
			p.Bold = true
		}
		text = append(text, p)
	}
	if s.ShortestWay && !s.Score.Won {
		text = append(text, plain(nextMoves(s.Score.Journey), 15, colors.Accent))
	}
	return text
}

// planSteps returns the steps, and which of them the player is in.
func planSteps(s *model.Snapshot) (steps []string, current int) {
	here := s.Score.Journey.Here()
	split, isStack := game.SplitOf(s.Puzzle, s.Course.Best)
	if !isStack {
		steps = []string{"Bring the rings to the goal one by one, from the largest down. Those that are there can stay."}
		if next := solver.Ring(rings(s) - game.Home(here, s.Puzzle.Goal)); next > 0 {
			steps = append(steps, fmt.Sprintf("Next, ring %d has to get from %v to %v. Spread the smaller ones "+
				"over the other towers.", next, here.Tower(next), s.Puzzle.Goal.Tower(next)))
		}
		return steps, 1
	}
	small := narrate.Rings(1, split.Parked)
	large := narrate.Rings(split.Parked+1, solver.Ring(rings(s)))
	parking := words.Count(split.ParkingMoves, "move")
	return []string{
		fmt.Sprintf("1. Park %s on a spare tower, such as %v (%s).", small, split.Spare, parking),
		fmt.Sprintf("2. Take %s to %v without that tower (%s).", large, split.Goal, words.Count(split.CarryMoves, "move")),
		fmt.Sprintf("3. Bring %s on top (%s).", small, parking),
	}, int(split.Step(s.Puzzle, here))
}

// nextMoves lists the first few moves of the solver's way.
func nextMoves(j *game.Journey) string {
	const most = 5
	var moves []string
	for _, m := range j.Ahead[:min(len(j.Ahead), most)] {
		moves = append(moves, fmt.Sprintf("%d to %v", m.Ring, m.To))
	}
	if len(moves) == 0 {
		return ""
	}
	if len(j.Ahead) > most {
		moves = append(moves, "…")
	}
	return fmt.Sprintf("The solver would take %s: ring %s", words.Count(j.Way.Left(), "move"), strings.Join(moves, ", "))
}
