package narrate

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/solver"
)

// drawTowers draws a position in text. Ten rings or more are listed instead, a tower
// to a line, bottom ring first.
func drawTowers(end solver.Position, towers int) string {
	stacks := make([][]int, towers)
	for ring := end.Rings(); ring > 0; ring-- {
		t := end.Tower(solver.Ring(ring))
		stacks[t] = append(stacks[t], ring)
	}
	if end.Rings() <= 9 {
		return drawUpright(stacks, end.Rings())
	}
	var b strings.Builder
	for t, stack := range stacks {
		fmt.Fprintf(&b, "  %v |", solver.Tower(t))
		for _, ring := range stack {
			fmt.Fprint(&b, " ", ring)
		}
		b.WriteString("\n")
	}
	return b.String()
}

func drawUpright(stacks [][]int, rings int) string {
	cell := func(middle, wing string, size int) string {
		margin := strings.Repeat(" ", rings-size+1)
		return margin + strings.Repeat(wing, size) + middle + strings.Repeat(wing, size) + margin
	}
	height := 0
	for _, stack := range stacks {
		height = max(height, len(stack))
	}
	var b strings.Builder
	const base = -1
	for level := height; level >= base; level-- {
		row := " "
		for t, stack := range stacks {
			switch {
			case level == base:
				row += cell(solver.Tower(t).String(), "-", rings)
			case level < len(stack):
				row += cell(strconv.Itoa(stack[level]), "=", stack[level])
			default:
				row += cell("|", "", 0)
			}
		}
		b.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	return b.String()
}
