package narrate

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/rule"
	"hanoi/internal/words"
	"hanoi/solver"
)

// Task tells a player what to do.
func Task(f Facts) Caption {
	goal := f.Document.Course.Puzzle.Goal
	c := Caption{
		Title:  "Move each ring to its goal, as listed under the towers",
		Detail: "Drag a top ring to another tower, or click or type the two towers. A ring may never lie on a smaller one.",
	}
	if f.Rule != rule.ATC {
		c.Detail = "In the Lab you have replaced air traffic control, so quick moves may crash."
	}
	switch rings := goal.Rings(); {
	case rings == 1:
		c.Title = fmt.Sprintf("Move the ring to tower %v", goal.Tower(1))
	case goal == solver.Stack(rings, goal.Tower(1)):
		c.Title = fmt.Sprintf("Move all %d rings to tower %v", rings, goal.Tower(1))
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

// InHand says where a ring that has been picked up may go.
func InHand(p solver.Position, towers int, r solver.Ring) Caption {
	var free []string
	for t := range solver.Tower(towers) {
		if top := p.Top(t); top == 0 || top > r {
			free = append(free, t.String())
		}
	}
	back := fmt.Sprintf("To put it back, choose %v again.", p.Tower(r))
	if len(free) == 0 {
		return Caption{
			Title:     fmt.Sprintf("Ring %d has nowhere to go", r),
			Detail:    "Every other tower has a smaller ring on top. " + back,
			Meanwhile: "Every other tower will have a smaller ring on top. " + back,
		}
	}
	return Caption{Title: fmt.Sprintf("Ring %d may go to %s", r, words.List(free, "or")), Detail: back}
}

// TooLarge refuses to put a ring on a tower that has a smaller one.
func TooLarge(r, top solver.Ring, t solver.Tower) Caption {
	const law = " A ring may never lie on a smaller one."
	return Caption{
		Title:     fmt.Sprintf("Ring %d cannot go on ring %d", r, top),
		Detail:    fmt.Sprintf("Ring %d is on top of %v.", top, t) + law,
		Meanwhile: fmt.Sprintf("Once the moves in the air have landed, ring %d is on top of %v.", top, t) + law,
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

// HintReason says what the next moves are for, and keeps the move itself back.
func HintReason(advice game.Advice, towers int) Caption {
	const more = "Ask again to see the move."
	if advice.Back() > 0 {
		return Caption{
			Title:  "You have left the best way that the solver knows",
			Detail: "It takes " + words.Count(advice.Back(), "move") + " to get back to it. " + more,
		}
	}
	reasons := advice.Reasons()
	if len(reasons) == 0 {
		return noHint()
	}
	c := Caption{Title: need(reasons[0], towers), Detail: more}
	// Between the largest ring's move and the next one lie those that make room.
	between := reasons[1:max(1, len(reasons)-1)]
	var needs []string
	for _, r := range between {
		needs = append(needs, fmt.Sprintf("ring %d needs %v", r.Move.Ring, r.Move.To))
	}
	if len(needs) > 4 {
		needs = slices.Concat(needs[:2], []string{"and so on down, until " + needs[len(needs)-1]})
	}
	if len(needs) > 0 {
		c.Detail = "For that, " + strings.Join(needs, ", ") + ". " + more
	}
	return c
}

func noHint() Caption {
	return Caption{Title: "No hint is needed", Detail: "The rings are at the goal."}
}

// need says where a ring has to go, and what that means for the smaller ones.
func need(r game.Reason, towers int) string {
	needs := fmt.Sprintf("Ring %d needs %v", r.Move.Ring, r.Move.To)
	switch {
	case r.After == 0:
		return needs + ", and nothing is in its way"
	case towers > solver.MinTowers:
		return fmt.Sprintf("%s, so the smaller rings must clear %v and %v", needs, r.Move.From, r.Move.To)
	default:
		return fmt.Sprintf("%s, so %s must go to %v", needs, Rings(1, r.Move.Ring-1), r.Before.Tower(1))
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

// HintMove points out the next move of some advice.
func HintMove(advice game.Advice) Caption {
	move, found := advice.Next()
	if !found {
		return noHint()
	}
	return Caption{Title: "Move " + move.String(), Detail: WayLeft(advice), Arrow: &move}
}

// WayLeft says how long the solver's way is.
func WayLeft(advice game.Advice) string {
	left := words.Count(advice.Left(), "move")
	if advice.Shortest() {
		return fmt.Sprintf("The shortest way from here has %s.", left)
	}
	return fmt.Sprintf("The solver's way from here has %s; there may be a shorter one.", left)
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
	return Caption{
		Title:  title,
		Detail: fmt.Sprintf("You moved %v. Try another move, or ask for a hint.", d.Move),
	}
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
