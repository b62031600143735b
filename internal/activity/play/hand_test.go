package play

import (
	"strings"
	"testing"
	"time"

	"hanoi/flight"
	"hanoi/internal/activity/rig"
	"hanoi/internal/playback"
)

func TestARingThatIsLetGoFliesOnFromThere(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		field := p.Snapshot().Frame.Field
		overB := flight.Point{X: field.TowerX[1], Y: 2 * field.RingHeight}
		p.Press(0, 1)
		p.Drop(1, overB)
		last := overB
		frames := 0
		for ; p.Mode().Moving(); frames++ {
			at := p.Snapshot().Frame.Rings[0]
			if at.X != overB.X || at.Y > last.Y+field.RingHeight/4 {
				t.Fatalf("frame %d: the ring went from %v to %v", frames, last, at)
			}
			last = at
			t.Watch(rig.Frame)
		}
		if frames < 5 || frames > 30 {
			t.Errorf("it landed after %d frames", frames)
		}
		t.Expect(playback.Resting, 1, "BAA")
	})
}

func TestARingThatIsLetGoStillWaitsForEarlierMoves(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		t.Type("AC")
		t.Watch(300 * time.Millisecond)
		p.Press(0, 2)
		p.Drop(1, flight.Point{X: p.Snapshot().Frame.Field.TowerX[1]})
		for p.Mode().Moving() {
			t.Watch(rig.Frame)
			f := p.Snapshot().Frame
			if f.Airborne() == 2 && f.Field.Body(1, f.Rings[0]).Overlaps(f.Field.Body(2, f.Rings[1])) {
				t.Fatalf("the rings touch at %v", f.Rings[:2])
			}
		}
		t.Expect(playback.Resting, 2, "CBA")
	})
}

func TestClicksAndDrags(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		for i, step := range []struct {
			do     func()
			picked int
		}{
			{func() { p.Press(0, 3) }, 1}, // at once, and the top ring
			{p.Release, 1},
			{func() { p.Press(0, 0); p.Drop(0, flight.Point{}) }, 1}, // a drag that goes nowhere
			{func() { p.Press(0, 0); p.Release() }, 0},
			{func() { p.Press(0, 0); p.Release(); p.Press(2, 0); p.Release() }, 0},
		} {
			step.do()
			if got := int(p.Snapshot().Picked); got != step.picked {
				t.Errorf("step %d: ring %d is picked", i, got)
			}
		}
		t.Expect(playback.Resting, 1, "CAA")

	})
}

func TestARefusalAgreesWithThePicture(t *testing.T) {
	for moves, want := range map[string]string{"AC AC": "Ring 1 is on top of C.", "AB BC B": "Tower B is empty."} {
		rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
			t.Type(moves)
			if got := p.Snapshot().Caption.Detail; !strings.HasPrefix(got, "Once the moves in the air have landed") {
				t.Errorf("while they fly: %q", got)
			}
			t.Settle()
			t.Says(want)
		})
	}
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		t.Type("AC AC")
		t.Expect(playback.Resting, 1, "CAA")
		t.Says("Ring 2 cannot go on ring 1")
		t.Type("B")
		t.Says("Tower B is empty")
		p.Toggle()
		t.Type("A")
		t.Says("The solver is flying")
	})
}

func TestAPickedRingGoesBackWhenThePositionChanges(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		t.Type("AC A")
		if got := p.Snapshot().Picked; got != 2 {
			t.Errorf("ring %d is picked", got)
		}
		p.Back()
		p.Forward()
		if got := p.Snapshot().Picked; got != 0 {
			t.Errorf("ring %d is still picked", got)
		}
	})
}

func TestMovesThatAreTypedAheadCatchUp(t *testing.T) {
	rig.With(t, New, 4, 3, func(t *rig.Rig, p *Play) {
		for move := range p.Plan().Course.Best.Moves(0) {
			moveRing(p, move.From, move.To)
			t.Watch(200 * time.Millisecond)
		}
		t.Watch(2 * time.Second) // unhurried, they would need ten more
		if s := p.Snapshot(); !s.Solved || s.Conditions.Speed != 1 {
			t.Errorf("%d moves have landed, and the slider says %v", s.Made, s.Conditions.Speed)
		}
	})
}

func TestASetupHasKeysOfItsOwnAndLeavesTheGame(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		t.Type("AC")
		p.SetUp(false)
		t.Type("AB")
		for _, c := range p.Keys() {
			if strings.ContainsAny(c.Keys[0].Chars, "u.rwi]") {
				t.Errorf("%q works in a setup", c.Help)
			}
		}
		if p.Puzzle().Start.String() != "BAA" || p.Progress().At != 1 {
			t.Errorf("the setup is %v, and the game has %d moves", p.Puzzle(), p.Progress().At)
		}
	})
}
