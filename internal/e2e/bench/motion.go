//go:build linux

package main

import (
	"fmt"
	"image"
	"math"
	"time"
)

// ringOne is its colour in the dark theme.
const ringOne = 0xc8f7a0

// findRingOne looks for patches that are too large to be of the ring's messages, which have its colour.
func (b *bench) findRingOne(area image.Rectangle) image.Rectangle {
	return b.screen.FindPatches(ringOne, area, image.Pt(8, 4))
}

// motion watches one row of the screen's pixels, in the cruise lane, and notes
// how far ring 1 moves from each painted frame to the next.
func (b *bench) motion() {
	app := b.launch(b.hanoi, "--rings", "10", "--autostart")
	defer app.Kill()
	window := app.Bounds()
	sky := image.Rect(window.Min.X, window.Min.Y+170, window.Max.X-430, window.Min.Y+350)
	lane := sky.Max.Y
	for end := time.Now().Add(4 * time.Second); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if ring := b.findRingOne(sky); !ring.Empty() {
			lane = min(lane, ring.Min.Y+2)
		}
	}
	sky.Min.Y, sky.Max.Y = lane, lane+1

	var steps, cruise []float64
	var x float64
	moved := time.Now()
	for end := moved.Add(30 * time.Second); time.Now().Before(end); time.Sleep(time.Millisecond) {
		ring := b.findRingOne(sky)
		now, since := float64(ring.Min.X+ring.Max.X)/2, time.Since(moved)
		switch {
		case ring.Empty() || since > 100*time.Millisecond: // a turn or a hold, with a part step on each side
			if len(cruise) > 4 {
				steps = append(steps, cruise[2:len(cruise)-2]...)
			}
			cruise, moved = nil, time.Now()
		case math.Abs(now-x) >= 1:
			if since > 28*time.Millisecond { // a frame in which it stood still
				cruise = append(cruise, 0)
			}
			cruise, moved = append(cruise, math.Abs(now-x)), time.Now()
		}
		x = now
	}

	var mean, variance, uneven float64
	n := float64(len(steps))
	for _, step := range steps {
		mean += step / n
	}
	for _, step := range steps {
		variance += (step - mean) * (step - mean) / n
		if math.Abs(step-mean) > mean/2 {
			uneven++
		}
	}
	fmt.Printf("%.0f frames: %.2f px a frame, standard deviation %.2f; %.1f%% are off by more than half a step\n",
		n, mean, math.Sqrt(variance), 100*uneven/n)
}
