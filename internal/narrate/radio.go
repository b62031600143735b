package narrate

import (
	"fmt"

	"hanoi/internal/airwaves"
	"hanoi/internal/words"
)

// spoken words something that is said on the radio.
func spoken(c airwaves.Call) string {
	switch c.Kind {
	case airwaves.ClearedToLand:
		return fmt.Sprintf("Ring %d, cleared to land on %v", c.Move.Ring, c.Move.To)
	case airwaves.GoOn:
		return fmt.Sprintf("Ring %d, fly on", c.Move.Ring)
	case airwaves.Landed:
		return fmt.Sprintf("Ring %d has landed on %v", c.Move.Ring, c.Move.To)
	case airwaves.Hold:
		if c.Behind != 0 {
			return fmt.Sprintf("Ring %d, hold for ring %d", c.Move.Ring, c.Behind)
		}
	}
	return fmt.Sprintf("Ring %d, hold", c.Move.Ring)
}

// RadioLine words a line of the transcript.
func RadioLine(l airwaves.Line) string {
	if l.Closed != "" {
		return fmt.Sprintf("Airspace closed: %s", words.Excerpt(string(l.Closed), 16))
	}
	return spoken(l.Call)
}

// messageLabels have a message as it is sent, as it is lost, and as it is repeated.
var messageLabels = map[airwaves.Kind][3]string{
	airwaves.ClearedToLand: {"cleared to land", "lost: cleared", "again: cleared"},
	airwaves.GoOn:          {"fly on", "lost: fly on", "again: fly on"},
	airwaves.Hold:          {"hold", "lost: hold", "again: hold"},
	airwaves.Landed:        {"landed", "lost: landed", "again: landed"},
}

// Message labels a message that is on its way.
func Message(m airwaves.Message) string {
	labels := messageLabels[m.Kind]
	switch {
	case m.Lost:
		return labels[1]
	case m.Repeat:
		return labels[2]
	default:
		return labels[0]
	}
}

// ControlTower says what ATC knows, and what it last decided.
func ControlTower(f Facts, decided airwaves.Call) Caption {
	line := f.Frame.Line()
	c := Caption{
		Title:  "The control tower has no flight in line",
		Detail: "It never moves a ring. It hears by radio where each one is, and answers how far that may fly.",
	}
	if len(line) > 0 {
		c.Title = fmt.Sprintf("The control tower knows of %s in line, with %s in the air",
			words.Count(len(line), "move"), words.Count(f.Frame.Airborne(), "ring"))
		c.Detail = "It knows their routes, and where each ring last said that it was."
	}
	if decided.Kind != 0 {
		c.Detail = words.Join(c.Detail, fmt.Sprintf("Its last decision: “%s.”", spoken(decided)))
	}
	return c
}
