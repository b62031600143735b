//go:build linux && window

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"testing"
)

// underWeston starts a Wayland desktop of 1024×768 in a window, and the program on it.
func underWeston(t *testing.T, args ...string) (desktop, u *user) {
	t.Helper()
	runtime, err := os.MkdirTemp("", "wl") // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(runtime) })
	desktop = newUser(t)
	env := []string{"XDG_RUNTIME_DIR=" + runtime, "XDG_CONFIG_HOME=" + desktop.home}
	desktop.App, err = screen.Launch(env, "weston", "--backend=x11-backend.so", "--use-pixman",
		"--width=1024", "--height=768", "--socket=desktop", "--idle-time=0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(desktop.Kill)
	desktop.must(desktop.FocusBy("--class", "Weston"))
	desktop.origin = desktop.Bounds().Min
	desktop.until("the socket", func() bool {
		_, err := os.Stat(filepath.Join(runtime, "desktop"))
		return err == nil
	})

	u = newUser(t)
	u.App, err = screen.Launch(append(env, "DISPLAY=", "WAYLAND_DISPLAY=desktop"), program, args...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(u.Kill)
	return desktop, u
}

func TestUnderWaylandTheWindowComesBackFromFullScreen(t *testing.T) {
	desktop, u := underWeston(t, "--json", "--rings", "3", "--speed", "10", "--tab", "play")
	// The main button is found by its colour, a little to the left of its word.
	button := func() image.Rectangle { return desktop.find(accent, image.Rect(14, 45, 34, 250)) }
	fullScreen := func() bool { return !button().Empty() && button().Min.Y < 62 }
	inWindow := func() bool { return button().Min.Y >= 62 }

	desktop.until("the window", inWindow)
	for _, before := range []string{"", "super+shift+m"} { // the second time, it is maximised
		desktop.do("key %s sleep 1 key F11", "Escape "+before)
		desktop.until("the full screen", fullScreen)
		desktop.do("sleep 1 key F11")
		desktop.until("the toolbar in the window", inWindow)
	}
	desktop.do("sleep 1 key a c")
	desktop.sees(firstRing, image.Rect(420, 500, 720, 720))
	desktop.do("key ctrl+q")
	u.must(u.Wait())
	if u.Stdout.Len() == 0 {
		t.Errorf("it ended without its summary: %s", &u.Stderr)
	}
}
