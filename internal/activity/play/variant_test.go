package play

import (
	"path/filepath"
	"testing"

	"hanoi/internal/activity/rig"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/store"
	"hanoi/solver"
)

func TestACyclicGameRefusesHintsUndoesAndKeepsItsOwnBest(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, p *Play) {
		p.Open(document.Solve(p.Puzzle().Under(solver.Cyclic())))
		t.Type("AC")
		t.Says("No ring may go from A to C|Here a ring may move only one tower to the right")
		t.Type("AB")
		t.Expect(playback.Resting, 1, "BA")
		p.Back()
		t.Expect(playback.Resting, 0, "AA")
		p.Hint()
		t.Says("Ring 2 needs B, so ring 1 must go to C")
		for _, move := range []string{"AB", "BC", "AB", "CA", "BC", "AB", "BC"} {
			t.Type(move)
			t.Settle()
		}
		t.Says("Perfect, with hints: 7 moves")
		best := t.Reported().Best
		if len(best) != 1 || best[store.Event{Rings: 2, Variant: solver.Cyclic()}].Moves != 7 {
			t.Errorf("the results are %v", best)
		}
	})
}

func TestADeadEndIsNamedAndCanBeUndone(t *testing.T) {
	rig.With(t, New, 1, 3, func(t *rig.Rig, p *Play) {
		v, _ := solver.ParseVariant("AB,AC")
		p.Open(document.Solve(p.Puzzle().Under(v)))
		t.Type("AB")
		t.Settle()
		for _, ask := range []func(){func() {}, p.Hint, p.Hint, p.Finish} {
			ask()
			t.Says("From here the goal cannot be reached")
		}
		p.Back()
		p.Finish()
		t.Expect(playback.Ended, 1, "C")
	})
}

func TestASavedGameKeepsItsVariant(t *testing.T) {
	rig.With(t, New, 3, 4, func(t *rig.Rig, p *Play) {
		v, _ := solver.ParseVariant("AB,BC,CD,DA,BA")
		p.Open(document.Solve(p.Puzzle().Under(v)))
		t.Type("AB BC")
		path := filepath.Join(t.TempDir(), "game.txt")
		if err := document.SaveGame(path, p.Progress()); err != nil {
			t.Fatal(err)
		}
		d, err := document.Open(t.Context(), path)
		if err != nil || d.Kind != document.SavedGame || d.Course.Puzzle != p.Puzzle() || d.Course.Len() != 2 {
			t.Errorf("it opens as %v: %v", d.Course.Puzzle, err)
		}
	})
}
