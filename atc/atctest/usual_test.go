package atctest_test

import (
	"errors"
	"flag"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"hanoi/atc"
	"hanoi/atc/atctest"
	"hanoi/flight"
	"hanoi/internal/rule"
	"hanoi/solver"
)

var wide = flag.Bool("wide", false, "search the safe built rules on every puzzle of up to 7 rings and 6 towers")

// safe are the built rules that no such puzzle is found to break.
var safe = []rule.Name{
	"earlier/rest", "earlier/route", "earlier/sky", "last1/sky", "last2/sky", "last3/sky", "last4/sky",
}

func TestTheUsualPuzzlesCatchEveryOtherBuiltRule(t *testing.T) {
	for _, name := range rule.AllBuilt() {
		if slices.Contains(safe, name) {
			continue
		}
		if _, caught := errors.AsType[*atctest.Counterexample](atctest.Search(name.New)); !caught {
			t.Errorf("%s passes", name)
		}
	}
}

// sharedTowers waits for every earlier move that shares a tower with its own.
func sharedTowers(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	own := &sky.Flights[slot]
	towers := []solver.Tower{own.Move.From, own.Move.To}
	for _, other := range sky.Flights {
		shares := slices.Contains(towers, other.Move.From) || slices.Contains(towers, other.Move.To)
		if other.Active() && other.Number < own.Number && shares {
			return 0, other.Number
		}
	}
	return own.Route.Length(), 0
}

func TestTheUsualPuzzlesCatchRingsThatCrossInTheLane(t *testing.T) {
	found, caught := errors.AsType[*atctest.Counterexample](atctest.Search(always(ruleFunc(sharedTowers))))
	if !caught || found.Outcome != atc.Collision {
		t.Errorf("got %v", found)
	}
}

func TestNoPuzzleBreaksTheSafeBuiltRules(t *testing.T) {
	if !*wide {
		t.Skip("it is part of scripts/campaign")
	}
	for _, name := range safe {
		t.Run(string(name), func(t *testing.T) {
			var tooLarge atomic.Int32
			puzzles := stackToStack()
			t.Cleanup(func() { t.Logf("%d puzzles, of which %d are too large to finish", len(puzzles), tooLarge.Load()) })
			for i, p := range puzzles {
				t.Run(strconv.Itoa(i), func(t *testing.T) {
					t.Parallel()
					switch err := atctest.Search(name.New, p); {
					case errors.Is(err, atctest.ErrTooLarge): // it catches nothing either
						tooLarge.Add(1)
					case err != nil:
						t.Error(err)
					}
				})
			}
		})
	}
}

// stackToStack returns every such puzzle of up to 7 rings and 6 towers.
func stackToStack() (puzzles []solver.Puzzle) {
	for rings := 1; rings <= 7; rings++ {
		for towers := solver.MinTowers; towers <= 6; towers++ {
			for pair := range solver.Tower(towers * towers) {
				from, to := pair/solver.Tower(towers), pair%solver.Tower(towers)
				if from != to {
					p := solver.Classic(rings, towers).From(solver.Stack(rings, from)).To(solver.Stack(rings, to))
					puzzles = append(puzzles, p)
				}
			}
		}
	}
	return puzzles
}
