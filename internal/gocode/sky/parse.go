package sky

import (
	"errors"
	"fmt"
	"strings"

	"hanoi/solver"
)

// Usual is the list of moves that a program gets if nothing names another.
const Usual = "AA AB AC BC"

// Parse reads a start and some moves, such as "AA AB AC BC".
func Parse(text string) (*Sky, error) {
	fields := strings.Fields(strings.ToUpper(text))
	if len(fields) < 2 {
		return nil, errors.New("want a start and at least one move, such as " + Usual)
	}
	start, err := solver.ParsePosition(fields[0])
	if err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	towers := max(start.Towers(), solver.MinTowers)
	var moves []solver.Move
	for i, field := range fields[1:] {
		pair, err := solver.ParsePosition(field)
		if err != nil || pair.Rings() != 2 {
			return nil, fmt.Errorf("move %d is %.20q: want two towers from A to H, such as AC", i+1, field)
		}
		towers = max(towers, pair.Towers())
		moves = append(moves, solver.Move{From: pair.Tower(1), To: pair.Tower(2)})
	}
	return New(start, towers, moves)
}

// String returns the sky as Parse reads it.
func (s *Sky) String() string {
	fields := []string{s.Start.String()}
	for _, plan := range s.Plans {
		fields = append(fields, plan.Move.From.String()+plan.Move.To.String())
	}
	return strings.Join(fields, " ")
}
