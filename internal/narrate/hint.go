package narrate

import (
	"fmt"

	"hanoi/internal/game"
	"hanoi/internal/words"
	"hanoi/solver"
)

// HintReason says what the next moves are for, and keeps the move itself back.
// Wasted says that the player's last move has not brought the goal any nearer.
func HintReason(advice game.Advice, towers int, wasted bool) Caption {
	const more = "Ask again to see which ring to move."
	if advice.Stuck() {
		return DeadEnd()
	}
	if advice.Back() > 0 {
		return Caption{
			Title:  "You have left the best way that the solver knows",
			Detail: words.Join(fmt.Sprintf("It takes %s to get back to it.", words.Count(advice.Back(), "move")), more),
		}
	}
	reasons := advice.Reasons()
	if len(reasons) == 0 {
		return noHint
	}
	first := need(reasons[0], towers)
	if wasted {
		return Caption{Title: first, Detail: words.Join("Your last move did not help.", more)}
	}
	// Between the largest ring's move and the next one lie those that make room.
	between := reasons[1:max(1, len(reasons)-1)]
	if len(between) > 3 {
		between = between[:2]
	}
	var sentences []string
	for _, r := range between {
		sentences = append(sentences, fmt.Sprintf("For that, ring %d needs %v.", r.Move.Ring, r.Move.To))
	}
	return Caption{Title: first, Detail: words.Join(append(sentences, more)...)}
}

var noHint = Caption{Title: "No hint is needed", Detail: "The rings are at the goal."}

// need says where a ring has to go, and what that means for the smaller ones.
func need(r game.Reason, towers int) string {
	m := r.Move
	switch {
	case r.After == 0:
		return fmt.Sprintf("Ring %d needs %v, and nothing is in its way", m.Ring, m.To)
	case towers > solver.MinTowers:
		return fmt.Sprintf("Ring %d needs %v, so the smaller rings must clear %v and %v", m.Ring, m.To, m.From, m.To)
	default:
		return fmt.Sprintf("Ring %d needs %v, so %s must go to %v", m.Ring, m.To, Rings(1, m.Ring-1), r.Before.Tower(1))
	}
}

// HintMove points out the next move of some advice.
func HintMove(advice game.Advice) Caption {
	if advice.Stuck() {
		return DeadEnd()
	}
	m, found := advice.Next()
	if !found {
		return noHint
	}
	title := fmt.Sprintf("Move ring %d from %v to %v", m.Ring, m.From, m.To)
	return Caption{Title: title, Detail: WayLeft(advice), Arrow: &m}
}

// WayLeft says how long the solver's way is.
func WayLeft(advice game.Advice) string {
	left := words.Count(advice.Left(), "move")
	if advice.Stuck() {
		return "No way leads to the goal from here."
	}
	if advice.Shortest() {
		return fmt.Sprintf("The shortest way from here has %s.", left)
	}
	return fmt.Sprintf("The solver's way from here has %s; there may be a shorter one.", left)
}
