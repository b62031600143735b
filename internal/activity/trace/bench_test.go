package trace

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hanoi/internal/activity/rig"
	"hanoi/internal/document"
	"hanoi/internal/exam"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/workshop"
	"hanoi/solver"
)

func openLevel(t *Trace, id string) {
	for _, l := range pack.Levels() {
		if l.ID == id {
			t.OpenLevel(l)
		}
	}
}

func unused(line int) workshop.Place { return workshop.Place{Part: 1, Line: line} }

func TestAFunctionIsPutInOrderAndProved(t *testing.T) {
	rig.With(t, New, 5, 3, func(r *rig.Rig, a *Trace) {
		a.Write()
		r.Says("Drag lines into the function")
		a.Use(unused(3)) // hanoi(n-1, src, dst, via)
		a.Use(unused(0)) // move(src, dst)
		a.Use(unused(0)) // hanoi(n-1, via, dst, src)
		a.Main()
		r.Settle()
		r.Says("Line 3 puts ring 1 in the way|In hanoi(n=2, src=A, dst=C, via=B), line 4 moves from A to C")
		if s := a.Snapshot(); s.Suspect != 3 || s.Trials[0].Result != Right || s.Trials[1].Result != Wrong || s.Passed {
			r.Errorf("got %+v", s.Own)
		}

		a.MoveLine(workshop.Place{Line: 1}, unused(0))
		a.MoveLine(unused(2), workshop.Place{Line: 1})
		a.Main()
		r.Expect(playback.Ended, 7, "CCC")
		r.Says("It works for any number of rings")
		if !r.Results().IsDone("function/order") {
			r.Error("the level is not done")
		}
		a.Change()
		a.exercise = nil // as in the next launch
		a.Write()
		if a.bench.level.ID != "arguments" {
			r.Errorf("the next level is %s", a.bench.level.ID)
		}
	})
}

func TestBlanksAreFilledByKeysAndTheWorkIsKept(t *testing.T) {
	rig.With(t, New, 3, 3, func(r *rig.Rig, a *Trace) {
		openLevel(a, "arguments")
		a.Main()
		r.Says("First fill in 10 blanks")
		for _, key := range "nn>svd" + "sd" + "nn>vds" {
			if key == '>' {
				a.chooseBlank(1)
			} else {
				a.typeTile(string(key))
			}
		}
		a.Hint()
		a.Read()
		openLevel(a, "arguments")
		a.Main()
		r.Settle()
		r.Says("It works for any number of rings")
		if hints := r.Work("function/arguments").Hints; hints != 1 {
			r.Errorf("%d hints are kept", hints)
		}
		a.StartAgain()
		a.undo()
		if left := a.bench.draft.Unfilled(); len(left) > 0 {
			r.Errorf("after an undo, %v are empty", left)
		}
	})
}

func TestWithNoBaseCaseTheStackGrowsUntilItIsStopped(t *testing.T) {
	rig.With(t, New, 3, 3, func(r *rig.Rig, a *Trace) {
		a.Change()
		a.useOrPutAside()
		a.Main()
		r.Watch(time.Second)
		early := len(a.Snapshot().Point.Stack)
		r.Settle()
		s := a.Snapshot()
		if early < 2 || len(s.Point.Stack) < early+5 || !s.RunsAway {
			r.Errorf("the stack has %d calls, and then %d", early, len(s.Point.Stack))
		}
		r.Says("with n = 1, 0, -1, -2…")
	})
}

func TestTheRingsSliderKeepsTheLevel(t *testing.T) {
	rig.With(t, New, 3, 3, func(r *rig.Rig, a *Trace) {
		a.Change()
		a.Open(document.Solve(solver.Classic(20, 3)))
		if a.subject != built || a.Puzzle().Rings() != workshop.MostRings {
			r.Errorf("subject %d, with %d rings", a.subject, a.Puzzle().Rings())
		}
		a.Open(document.Solve(solver.Classic(3, 4)))
		if a.subject != solvers || a.Puzzle().Towers != 4 {
			r.Errorf("subject %d, with %d towers", a.subject, a.Puzzle().Towers)
		}
	})
}

func TestWhateverIsBuiltFliesAsItsLinesSay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rig.With(t, New, 3, 3, func(r *rig.Rig, a *Trace) {
		a.SetSpeed(100)
		for range 150 {
			a.OpenLevel(pack.Levels()[random.IntN(len(pack.Levels()))])
			for range 6 {
				commands := a.benchKeys()
				keys := commands[random.IntN(len(commands))].Keys
				keys[random.IntN(len(keys))].Action()
			}
			for _, blank := range a.bench.draft.Unfilled() {
				tiles := a.bench.level.TilesFor(a.bench.draft.Takes(blank))
				a.Fill(blank, tiles[random.IntN(len(tiles))])
			}
			a.Main()
			r.Settle()
			s := a.Snapshot()
			if s.Traced && (!s.Concluded || s.Made != s.Point.Made()) || s.Caption.Alarm == s.Passed {
				r.Fatalf("%v has flown %d moves, and says %+v", s.Draft, s.Made, s.Caption)
			}
		}
	})
}

const swapped = `def h(n, a, b, c):
    if n:
        h(n - 1, a, c, b)
        print("ring", n, "from", a, "to", b)
        h(n - 1, c, a, b)
h(int(input()), "A", "C", "B")
`

func TestAProgramOpensAtItsFaultAndIsRunAgainWhenItIsSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.py")
	save := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save(swapped)
	rig.With(t, New, 3, 3, func(r *rig.Rig, a *Trace) {
		a.Open(document.Script(exam.Options{Path: path}))
		r.Says("Running mine.py…")
		r.Think()
		r.Says("Line 5 takes ring 1 to the wrong tower")
		for range 4 {
			a.Back()
		}
		r.Says("Line 4 moves ring 1 from B to A")

		save(swapped[:len(swapped)-3])
		r.Watch(time.Second)
		r.Think()
		r.Says("Python cannot read line 6")

		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		r.Watch(time.Second)
		r.Think()
		r.Says("The program cannot be judged")
	})
}
