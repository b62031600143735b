//go:build linux && window

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyTheVeryFirstLaunchIsAlreadyFlying(t *testing.T) {
	u := newUser(t).launchWith()
	u.sees(amber, sky) // a ring holds
	u.must(u.Close())

	u.launchWith()
	u.do("sleep 1.5")
	if !u.find(firstRing, lane).Empty() || !u.find(amber, panel).Empty() {
		t.Error("the second launch flies too")
	}
	u.must(u.Close())
}

func TestAFlightIsPickedOutByPointerAndByKey(t *testing.T) {
	u := stillUser(t).launch("--rings 3 --speed 0.5 --autostart")
	u.sees(firstRing, image.Rect(330, 252, 370, 298))
	u.do("key space")
	ring := u.find(firstRing, image.Rect(190, 252, 600, 298))
	onA := image.Rect(0, 252, 60, 590) // where ring 3 is, and no message about it
	for _, pick := range []func(){
		func() { u.point(900, 150) }, // the first strip
		func() { u.point((ring.Min.X+ring.Max.X)/2, ring.Max.Y) },
		func() { u.do("key k") },
	} {
		pick()
		u.seesNo(lastRing, onA) // it is dimmed
		u.sees(firstRing, caption)
		u.point(600, 20)
		u.do("key Escape")
		u.sees(lastRing, onA)
	}
	u.leaves(summary{"stopped", 0})
}

func TestAnUnsteadyClickFreezesARingAndTheOthersQueue(t *testing.T) {
	u := stillUser(t).launch("--rings 3 --speed 0.5 --autostart --tab threads --airspace")
	u.sees(firstRing, image.Rect(330, 252, 370, 298))
	u.do("key space sleep 0.3")
	u.sees(firstRing, image.Rect(550, 480, 590, 595)) // the overlay's bar, where its clearance ends
	between := image.Rect(190, 252, 600, 298)
	ring := u.find(firstRing, between)
	x, y := (ring.Min.X+ring.Max.X)/2, (ring.Min.Y+ring.Max.Y)/2
	u.drag(x, y, x+4, y+3)
	u.do("mouseup 1")
	u.point(600, 20)
	u.do("key space plus plus sleep 2")
	u.sees(amber, sky)
	u.sees(amber, image.Rect(1050, 160, 1088, 560)) // the chart's latest samples
	if still := u.find(firstRing, between); (still.Min.X-ring.Min.X)/40 != 0 {
		t.Errorf("the frozen ring went from %v to %v", ring, still)
	}
	u.do("key x")
	u.sees(accent, caption)
	u.leaves(summary{"solved", 7})
}

func TestWatchByMouseAlone(t *testing.T) {
	u := newUser(t).launch("--rings 4 --speed 10")
	u.click(693, 67) // fewer rings
	u.click(206, 67) // a step forward
	u.rests(firstRing, 'C')
	u.click(164, 67) // and back
	u.rests(firstRing, 'A')
	u.click(60, 67)
	u.sees(accent, caption)
	u.sees(accent, image.Rect(790, 130, 900, 240)) // the finish's bar
	u.click(860, 495)                              // one more ring
	u.rests(fourthRing, 'C')
	u.sees(accent, caption)
	u.leaves(summary{"solved", 15})
}

func TestTheWindowKeepsItsSize(t *testing.T) {
	u := newUser(t).launch("--rings 3")
	size := image.Pt(1003, 651)
	u.do("windowsize --sync WINDOW %d %d sleep 0.3 key n n ctrl+plus F11", size.X, size.Y)
	u.until("full screen", func() bool { return u.Bounds().Dx() > 1500 })
	u.do("sleep 1 key n ctrl+0 sleep 0.5 key F11")
	u.until("the old size", func() bool { return u.Bounds().Size() == size })
	u.do("sleep 1")
	if got := u.Bounds().Size(); got != size {
		t.Errorf("the window is %v", got)
	}
	u.leaves(summary{"stopped", 0})
}

// stillUser has turned off the messages' flights, which could be taken for their rings.
func stillUser(t *testing.T) *user {
	u := newUser(t)
	folder := filepath.Join(u.home, "hanoi")
	err := os.Mkdir(folder, 0o700)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "preferences.json"), []byte(`{"still":true}`), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return u
}
