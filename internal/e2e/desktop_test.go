//go:build linux && window

package e2e

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/internal/e2e/xvfb"
	"hanoi/internal/store"
)

// Keys by their places, as X numbers them. The names are those of the US layout.
const (
	key1, key2, key3, key6 = "10", "11", "12", "15"
	keyMinus, keyEqual     = "20", "21"
	keyQ, keyU             = "24", "30"
	keyA, keyC             = "38", "54"
)

func (u *user) useLayout(name string) {
	u.Helper()
	if err := screen.SetLayout(name); err != nil {
		u.Fatal(err)
	}
	u.Cleanup(func() { _ = screen.SetLayout("us") })
}

func (u *user) preferences() store.Preferences {
	return store.Folder(filepath.Join(u.home, "hanoi")).Preferences()
}

func TestKeysWorkOnOtherLayouts(t *testing.T) {
	for layout, c := range map[string]struct{ aToC, quit string }{
		"ru": {keyA + " " + keyC, keyQ},
		"il": {keyA + " " + keyC, keyQ},
		"fr": {keyQ + " " + keyC, keyA}, // it has A and Q the other way round
	} {
		t.Run(layout, func(t *testing.T) {
			u := newUser(t)
			u.useLayout(layout)
			u.launch("--rings 3 --tab play")
			u.do("key %s %s %s %s", keyEqual, keyEqual, keyMinus, key6)
			u.do("key %s", c.aToC)
			u.rests(firstRing, 'C')
			u.do("key %s", keyU)
			u.rests(firstRing, 'A')
			u.do("key %s %s", key1, key2)
			u.rests(firstRing, 'B')
			u.do("key %s %s", key1, key3)
			u.rests(secondRing, 'C')
			u.do("key ctrl+%s ctrl+%s", keyMinus, c.quit)
			u.must(u.Wait())
			if p := u.preferences(); p.Speed != 2 || p.Zoom != 90 {
				t.Errorf("got %+v", p)
			}
		})
	}
}

func TestTheWindowFitsTheScreenAndKeepsItsSavedSize(t *testing.T) {
	u := newUser(t)
	folder := store.Folder(filepath.Join(u.home, "hanoi"))
	large := store.Preferences{Rings: 3, Speed: 1, Width: 3000, Height: 2000}
	keeper := folder.KeepPreferences(store.Defaults(), func(store.News) {})
	keeper.Keep(large)
	if err := keeper.Close(); err != nil {
		t.Fatal(err)
	}
	for _, scale := range []string{"1", "1.5", "2.5"} { // at the last, not even the smallest window fits
		u.env = []string{"FYNE_SCALE=" + scale}
		u.launch("--tab watch")
		u.until("it to fit", func() bool { return u.Bounds().In(image.Rect(0, 0, xvfb.Width, xvfb.Height)) })
		u.leaves(summary{"stopped", 0})
		if got := u.preferences(); got != large {
			t.Errorf("at %s the preferences became %+v", scale, got)
		}
	}
}

func TestADisplayWithoutOpenGLGetsAMessage(t *testing.T) {
	env := []string{"MESA_GL_VERSION_OVERRIDE=1.4", "XDG_CONFIG_HOME=" + t.TempDir()}
	app, err := screen.Launch(env, program)
	if err != nil {
		t.Fatal(err)
	}
	err = app.Wait()
	if err == nil || err.Error() != "exit status 2" || !strings.Contains(app.Stderr.String(), "needs OpenGL 2.1") {
		t.Errorf("%v: %s", err, &app.Stderr)
	}
}

func TestAFullScreenThatTheDesktopMadeIsLeftAndNotSaved(t *testing.T) {
	u := newUser(t).launch("--rings 3")
	usual := u.Bounds().Size()
	fill := func() {
		u.must(u.Fill())
		u.until("the full screen", func() bool { return u.Bounds().Dx() == xvfb.Width })
		u.do("sleep 1")
	}
	fill()
	u.do("key F11")
	u.until("the old size", func() bool { return u.Bounds().Size() == usual })
	fill()
	u.leaves(summary{"stopped", 0})
	if p := u.preferences(); int(p.Width) != usual.X || int(p.Height) != usual.Y {
		t.Errorf("got %+v", p)
	}
}

func TestADialogKeepsItsKeysAfterTab(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 100")
	below := image.Rect(400, 520, 700, 540) // the text in About
	for _, key := range []string{"Escape", "Return", "space"} {
		u.do("key F1")
		u.sees(dialogBack, below)
		u.do("key Tab sleep 0.2 key %s", key)
		u.seesNo(dialogBack, below)
	}
	u.do("sleep 0.5")
	u.leaves(summary{"stopped", 0})
}
