package schedule

import (
	"slices"
	"strings"
	"testing"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

func config(rings int) atc.Config {
	p := solver.Classic(rings, 3)
	return atc.Config{Puzzle: p, Moves: solver.Solve(p).Moves(0)}
}

func TestParse(t *testing.T) {
	steps, err := Parse(" 1, 2 ,5@71400")
	if err != nil || Format(steps) != "1,2,5@71400" {
		t.Errorf("got %v, %v", steps, err)
	}
	for text, want := range map[string]string{
		"1,,2": "step 2", "0": "step 1", "1,2@0": "distance", "1@x": "distance", "a": "number",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAStepThatCannotBeMadeSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"2":          "step 1 cannot be made: move 2 has to wait for move 1",
		"1,1,1,1":    "step 4 cannot be made: move 1 has already landed",
		"7":          "move 7 has no thread yet",
		"1,1,1,9":    "there is no move 9",
		"1@999999":   "move 1 can stop only between 1 and",
		"1@500,1@20": "between 501 and",
		"1,1,1,2,2,2,3,3,3,4,4,4,5,5,5,6,6,6,7,7,7,7": "step 22 cannot be made: the run has already ended (solved)",
	} {
		steps, _ := Parse(text)
		if _, err := Follow(config(3), steps); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAStepGlidesButReportsOnce(t *testing.T) {
	cfg := config(2)
	cfg.Speed = flight.MinSpeed
	reports := 0
	cfg.Observe = func(e atc.Event) {
		if e.Kind == atc.Position {
			reports++
		}
	}
	var heights []flight.Distance
	var last atc.Frame
	for last = range Frames(cfg, []Step{{Flight: 1, Stop: 5000}, {Flight: 1}}) {
		heights = append(heights, last.Rings[0].Y)
	}
	if reports != 2 || len(heights) < 100 || !slices.IsSorted(heights) || last.Ending.Outcome != atc.Stopped {
		t.Errorf("%d reports in %d frames, and %+v", reports, len(heights), last.Ending)
	}
}

func TestATCsOwnRuleIsWatchedToo(t *testing.T) {
	r := Start(config(2)).Copy()
	r.control.Report(flight.Report{Flight: 2, At: 9000}) // with no clearance, through ring 1
	if got := r.Frame().Ending.Outcome; got != atc.Collision {
		t.Errorf("got %q", got)
	}
}
