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
	second.Behind = 1
	for _, c := range []struct {
		state               atc.State
		at, limit           flight.Distance
		strip, tag, caption string
	}{
		{atc.Waiting, 0, 0, "not started", "", "has not started: it waits for ring 1"},
		{atc.Waiting, 0, 10, "cleared", "", "may fly up to the bar"},
		{atc.Flying, 5, 10, "flying", "", "may fly up to the bar"},
		{atc.Holding, 10, 10, "holds for ring 1", "waits for ring 1", "holds in the air, for ring 1"},
	} {
		second.State, second.At, second.Limit = c.state, c.at, c.limit
		strip, tag := Doing(rule.ATC, &frame, second), Tag(rule.ATC, &frame, second)
		caption := Flight(Facts{Rule: rule.ATC, Frame: &frame}, second).Title
		if strip != c.strip || tag != c.tag || !strings.Contains(caption, c.caption) {
			t.Errorf("%+v: got %q, %q and %q", c, strip, tag, caption)
		}
	}
}
