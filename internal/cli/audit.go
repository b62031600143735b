package cli

import (
	"fmt"

	"hanoi/internal/audit"
	"hanoi/internal/words"
)

func auditRecording(c *call) error {
	v, err := read(c, audit.Read)
	if err != nil {
		return err
	}
	object := map[string]any{"sound": v.Sound, "moves": v.Moves}
	text := fmt.Sprintf("Sound: %s with no collision, in order, and no deadlock. The run ends as %s.\n",
		words.Count(v.Moves, "move"), v.Outcome)
	if !v.Sound {
		object["line"] = v.Line
		object["move"] = v.Move
		object["reason"] = v.Reason
		text = fmt.Sprintf("Not sound. Line %d, move %d: %s.\n", v.Line, v.Move, v.Reason)
	}
	return c.answer(v.Sound, object, text)
}
