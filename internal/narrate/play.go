package narrate

import (
	"errors"
	"fmt"

	"hanoi/internal/game"
	"hanoi/internal/rule"
	"hanoi/internal/words"
	"hanoi/solver"
)

const law = "A ring may never lie on a smaller one."

// Task tells a player what to do, under some rule.
func Task(p solver.Puzzle, r rule.Name) Caption {
	c := Caption{
		Title:  "Move each ring to its goal, as listed under the towers",
		Detail: words.Join("Drag a top ring to another tower, or click or type the two towers.", law),
	}
	if !p.Variant.IsClassic() {
		c.Detail = words.Join(Restriction(p), "Follow the signs.", law)
	}
	if r != rule.ATC {
		c.Detail = fmt.Sprintf("The control tower follows the rule “%s” here, so quick moves may crash.", r.Title())
	}
	switch {
	case p.Start == p.Goal:
		c.Title = "The rings start at their goal, so there is nothing to solve"
	case p.Rings() == 1:
		c.Title = fmt.Sprintf("Move the ring to tower %v", p.Goal.Tower(1))
	case p.Goal.IsStack():
		c.Title = fmt.Sprintf("Move all %d rings to tower %v", p.Rings(), p.Goal.Tower(1))
	}
	return c
}

// SolverPlaying says that the solver has taken over a game.
func SolverPlaying() Caption {
	return Caption{Title: "The solver is playing", Detail: "Pause it to take over, from wherever it has got to."}
}

// SolverPaused says how to go on from a paused solver.
func SolverPaused() Caption {
	return Caption{Title: "Paused", Detail: "Resume, or move a ring yourself to take over."}
}

// InHand says where a ring that has been picked up from a tower may go.
func InHand(p solver.Puzzle, r solver.Ring, from solver.Tower, targets []solver.Tower) Caption {
	back := fmt.Sprintf("To put it back, choose %v again.", from)
	if len(targets) == 0 && !p.Variant.IsClassic() {
		const why = "The signs forbid each move from here, or the tower has a smaller ring."
		return Caption{Title: fmt.Sprintf("Ring %d has nowhere to go", r), Detail: words.Join(why, back)}
	}
	if len(targets) == 0 {
		return Caption{
			Title:     fmt.Sprintf("Ring %d has nowhere to go", r),
			Detail:    words.Join("Every other tower has a smaller ring on top.", back),
			Meanwhile: words.Join("Every other tower will have a smaller ring on top.", back),
		}
	}
	var names []string
	for _, t := range targets {
		names = append(names, t.String())
	}
	return Caption{Title: fmt.Sprintf("Ring %d may go to %s", r, words.List(names, "or")), Detail: back}
}

// Refused says why a move by hand cannot be made in a puzzle.
func Refused(p solver.Puzzle, why error) Caption {
	illegal, _ := errors.AsType[*solver.MoveError](why)
	switch {
	case illegal != nil && illegal.Cause == solver.EmptyTower:
		return EmptyTower(illegal.Move.From)
	case illegal != nil && illegal.Cause == solver.Forbidden:
		title := fmt.Sprintf("No ring may go from %v to %v", illegal.Move.From, illegal.Move.To)
		return Caption{Title: title, Detail: Restriction(p), Alarm: true}
	case illegal == nil || illegal.Cause != solver.RingTooLarge:
		return Caption{Title: "That move cannot be made", Detail: law, Alarm: true}
	}
	m := illegal.Move
	top := illegal.In.Top(m.To)
	return Caption{
		Title:     fmt.Sprintf("Ring %d cannot go on ring %d", m.Ring, top),
		Detail:    words.Join(fmt.Sprintf("Ring %d is on top of %v.", top, m.To), law),
		Meanwhile: words.Join(fmt.Sprintf("Once the moves in the air have landed, ring %d is on top of %v.", top, m.To), law),
		Alarm:     true,
	}
}

// EmptyTower says that there is no ring to pick up.
func EmptyTower(t solver.Tower) Caption {
	return Caption{
		Title:     "There is no ring to pick up",
		Detail:    fmt.Sprintf("Tower %v is empty. First choose the tower that a ring comes from.", t),
		Meanwhile: fmt.Sprintf("Once the moves in the air have landed, tower %v is empty.", t),
	}
}

// Rings names the rings from one to another: "ring 1", "rings 1 and 2" or "rings 1 to 5".
func Rings(first, last solver.Ring) string {
	switch last {
	case first:
		return fmt.Sprintf("ring %d", first)
	case first + 1:
		return fmt.Sprintf("rings %d and %d", first, last)
	default:
		return fmt.Sprintf("rings %d to %d", first, last)
	}
}

// Victory says how a game was won, in some moves.
func Victory(g game.Game, at uint64) Caption {
	best := g.Course().Best
	moves := words.Count(at, "move")
	switch {
	case g.Recounted():
		return Caption{Title: "Solved, with the solver", Detail: "It took more moves than this program can count."}
	case g.Helped(at):
		return Caption{Title: fmt.Sprintf("Solved in %s, with the solver", moves), Detail: par(best)}
	case at < best.Len():
		return Caption{Title: fmt.Sprintf("You beat the solver: %s!", moves), Detail: par(best)}
	case at == best.Len() && best.Shortest() && g.Hinted():
		return Caption{Title: fmt.Sprintf("Perfect, with hints: %s!", moves), Detail: "It cannot be done in fewer."}
	case at == best.Len() && best.Shortest():
		return Caption{Title: fmt.Sprintf("Perfect: %s!", moves), Detail: "It cannot be done in fewer."}
	default:
		return Caption{Title: fmt.Sprintf("You solved it in %s!", moves), Detail: par(best)}
	}
}

// Detour says where a game left the best way.
func Detour(d game.Detour) string {
	number := words.Number(d.After + 1)
	if d.Proved {
		return fmt.Sprintf("Your first detour was move %s: %v.", number, d.Move)
	}
	return fmt.Sprintf("You first left the solver's way at move %s: %v.", number, d.Move)
}

// BeforeDetour is for a player who has gone back to the detour.
func BeforeDetour(d game.Detour) Caption {
	title := "This is where you left the shortest way"
	if !d.Proved {
		title = "This is where you left the solver's way"
	}
	return Caption{Title: title, Detail: fmt.Sprintf("You moved %v. Try another move, or ask for a hint.", d.Move)}
}

// SettingUp says how to set a start or a goal.
func SettingUp(ofGoal bool) Caption {
	c := Caption{
		Title:  "Drag the rings to where the puzzle starts",
		Detail: "Any ring can go to any tower here. It slips in under the smaller ones.",
	}
	if ofGoal {
		c.Title = "Drag the rings to where they must end"
	}
	return c
}

// StartIsGoal refuses a puzzle with nothing to do.
func StartIsGoal() Caption {
	return Caption{Title: "The start is the same as the goal", Detail: "Move a ring in one of the two.", Alarm: true}
}
