package narrate

import (
	"strings"
	"testing"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/rule"
	"hanoi/solver"
)

func TestARingWaitsForAnotherOnlyAtTheEndOfItsClearance(t *testing.T) {
	position := solver.Stack(2, 0)
	frame := atc.NewFrame(flight.NewField(2, 3), position)
	for i, move := range []solver.Move{{Ring: 1, From: 0, To: 1}, {Ring: 2, From: 0, To: 2}} {
		var err error
		frame.Flights[i].Plan, position, err = frame.Field.Plan(position, flight.Number(i+1), move)
		if err != nil {
			t.Fatal(err)
		}
	}
	frame.Flights[0].State = atc.Flying
	second := &frame.Flights[1]
	second.State, second.Behind = atc.Waiting, 1
	for _, c := range []struct {
		limit          flight.Distance
		strip, caption string
	}{
		{0, "waits for #1", "waits for ring 1"},
		{10, "cleared", "may fly up to the bar"},
	} {
		second.Limit = c.limit
		if got := Doing(rule.ATC, &frame, second); got != c.strip {
			t.Errorf("cleared to %v, its strip says %q", c.limit, got)
		}
		if got := Flight(Facts{Rule: rule.ATC, Frame: &frame}, second).Title; !strings.Contains(got, c.caption) {
			t.Errorf("cleared to %v, the caption is %q", c.limit, got)
		}
	}
}
