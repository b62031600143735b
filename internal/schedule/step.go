// Package schedule flies a run one step at a time, in an order that is chosen by a
// person, a command line or a search. It drives the production controller.
//
// In a step, one flight flies to the end of its leg or to its clearance, whichever
// is nearer, and reports once. Free slots are filled between steps.
package schedule

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hanoi/flight"
	"hanoi/internal/words"
)

// A Step names the flight that runs next.
type Step struct {
	Flight flight.Number
	Stop   flight.Distance // where it stops short along its route; 0 for a whole step
}

// String returns the step as Parse reads it: "5", or "5@71400" for one that stops short.
func (s Step) String() string {
	if s.Stop == 0 {
		return fmt.Sprint(s.Flight)
	}
	return fmt.Sprintf("%d@%d", s.Flight, s.Stop)
}

// Texts returns each step as text.
func Texts(steps []Step) []string {
	texts := make([]string, len(steps))
	for i, s := range steps {
		texts[i] = s.String()
	}
	return texts
}

// Format returns steps as Parse reads them.
func Format(steps []Step) string { return strings.Join(Texts(steps), ",") }

// Parse reads steps that are parted by commas. The empty text has none.
func Parse(text string) ([]Step, error) {
	steps := []Step{}
	if strings.TrimSpace(text) == "" {
		return steps, nil
	}
	for part := range strings.SplitSeq(text, ",") {
		step, err := parseStep(strings.TrimSpace(part))
		if err != nil {
			return nil, fmt.Errorf("step %d is %q: %w", len(steps)+1, words.Excerpt(part, 30), err)
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func parseStep(text string) (Step, error) {
	number, stop, short := strings.Cut(text, "@")
	n, err := strconv.ParseUint(number, 10, 64)
	if err != nil || n == 0 {
		return Step{}, errors.New("want the number of a move, such as 5 or 5@71400")
	}
	step := Step{Flight: flight.Number(n)}
	if !short {
		return step, nil
	}
	distance, err := strconv.ParseInt(stop, 10, 64)
	if err != nil || distance <= 0 {
		return Step{}, errors.New("want a distance above 0 after the @")
	}
	step.Stop = flight.Distance(distance)
	return step, nil
}
