//go:build linux

// Bench measures the real window beside a bare Fyne one. scripts/bench runs it,
// and docs/performance.md gives its method.
package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"slices"
	"time"

	"hanoi/internal/e2e/xvfb"
)

type bench struct {
	screen            *xvfb.Screen
	dir, hanoi, floor string
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 5 {
		log.Fatal("usage: bench SCRATCH HANOI FLOOR PART...")
	}
	b := &bench{dir: os.Args[1], hanoi: os.Args[2], floor: os.Args[3]}
	parts := map[string]func(){
		"frames": b.frames,
		"idle":   b.idle,
		"motion": b.motion,
		"start":  b.start,
		"gif":    b.gif,
		"memory": b.memory,
		"close":  b.close,
	}
	for _, name := range os.Args[4:] {
		if parts[name] == nil {
			log.Fatalf("no part %q: there are frames, idle, motion, start, gif, memory and close", name)
		}
	}
	b.screen = must(xvfb.Start(b.dir))
	defer b.screen.Stop()
	for _, name := range os.Args[4:] {
		fmt.Println("==", name)
		parts[name]()
	}
}

func (b *bench) idle() {
	const span = 10 * time.Second
	report := func(what string, app *xvfb.App, keys string) {
		if keys != "" {
			check(app.Do("sleep 1 key " + keys))
		}
		fmt.Printf("%-12s %v\n", what, b.watch(app, span))
	}
	report("floor", b.launch(b.floor, "idle"), "")
	report("ready", b.launch(b.hanoi, "--rings", "5"), "")
	report("paused", b.launch(b.hanoi, "--autostart"), "space k")
	report("finished", b.launch(b.hanoi, "--autostart", "--speed", "100"), "")
	report("ring in hand", b.launch(b.hanoi, "--tab", "play"), "z a")
	report("text field", b.launch(b.hanoi, "--rings", "5"), "j")
}

// start times from the launch until a ring, or one of the floor's rectangles, is on the screen.
func (b *bench) start() {
	const launches = 31
	var floor, hanoi []time.Duration
	once := func(program string, rgb uint32, args ...string) time.Duration {
		column := image.Rect(xvfb.Width/2-410, 0, xvfb.Width/2-409, xvfb.Height) // through tower A of a centred window
		painted := func() bool { return !b.screen.Find(rgb, column).Empty() }
		began := time.Now()
		app := must(b.screen.Launch(b.env(), program, args...))
		check(xvfb.Await("the first frame", painted))
		took := time.Since(began)
		app.Kill()
		check(xvfb.Await("the window to go", func() bool { return !painted() }))
		return took
	}
	for range launches {
		floor = append(floor, once(b.floor, 0x45d0e0))
		hanoi = append(hanoi, once(b.hanoi, ringOne, "--rings", "5"))
	}
	slices.Sort(floor)
	slices.Sort(hanoi)
	f, h := floor[launches/2], hanoi[launches/2]
	fmt.Printf("first frame, median of %d: floor %d ms, hanoi %d ms, %.2f× floor\n",
		launches, f.Milliseconds(), h.Milliseconds(), float64(h)/float64(f))
}

func (b *bench) memory() {
	floor := b.watch(b.launch(b.floor), time.Minute)
	fmt.Printf("floor: %.0f MB\n", floor.megabytes)
	app := b.launch(b.hanoi, "--rings", "64", "--speed", "100", "--autostart")
	defer app.Kill()
	report := func(when string) {
		fmt.Printf("%-24s %.0f MB, %.2f× floor\n", when, megabytes(app), megabytes(app)/floor.megabytes)
	}
	// Two minutes of each activity. Each has a run of its own, which has to be started.
	for i, keys := range []string{"", "t w", "t space", "t space", "t space"} {
		if keys != "" {
			check(app.Do("key " + keys))
		}
		for half := range 4 {
			time.Sleep(30 * time.Second)
			report(fmt.Sprintf("activity %d, minute %.1f", i+1, float64(4*i+half+1)/2))
		}
	}
	check(app.Do("key --repeat 80 --delay 100 n"))
	report("after 80 theme changes")
	check(app.Do("windowminimize WINDOW"))
	time.Sleep(time.Minute)
	report("minimised for a minute")
}

func (b *bench) close() {
	const launches = 200
	failed, slowest := 0, time.Duration(0)
	for i := range launches {
		app := b.launch(b.hanoi, "--rings", "10", "--speed", "5", "--autostart")
		time.Sleep(time.Duration(100+i) * time.Millisecond)
		began := time.Now()
		if app.Close() != nil {
			failed++
		}
		slowest = max(slowest, time.Since(began))
	}
	fmt.Printf("%d launches closed in mid-flight: %d hung or failed, the slowest took %d ms\n",
		launches, failed, slowest.Milliseconds())
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
