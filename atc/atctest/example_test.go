package atctest_test

import (
	"fmt"

	"hanoi/atc"
	"hanoi/atc/atctest"
	"hanoi/flight"
)

// ownRingOnly waits for nothing but the earlier flights of the same ring.
type ownRingOnly struct{}

func (ownRingOnly) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	f := &sky.Flights[slot]
	if next := sky.NextFlight(f.Move.Ring); next != f.Number {
		return 0, next
	}
	return f.Route.Length(), 0
}

// oneAtATime waits for every earlier flight.
type oneAtATime struct{}

func (oneAtATime) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	f := &sky.Flights[slot]
	for _, other := range sky.Flights {
		if other.Active() && other.Number < f.Number {
			return 0, other.Number
		}
	}
	return f.Route.Length(), 0
}

// The search shows what is wrong with a first try, and finds nothing wrong with the second.
// In a test, atctest.Check(t, newRule) does the same.
func Example() {
	fmt.Println(atctest.Search(func() atc.Rule { return ownRingOnly{} }))
	fmt.Println(atctest.Search(func() atc.Rule { return oneAtATime{} }))
	// Output:
	// collision with 2 rings on 3 towers:
	//   1. move 2 (ring 2) climbs from A
	// Ring 2 (move 2) flew into ring 1.
	// <nil>
}
