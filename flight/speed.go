package flight

import (
	"math"
	"strconv"
	"time"
)

// A Speed is a multiple of the normal one. It changes the stride, not the sleep.
type Speed float64

// The range of speeds.
const (
	MinSpeed Speed = 0.1
	MaxSpeed Speed = 100
)

const (
	crossing    = 650 * time.Millisecond // from one tower to the next at 1×
	longestTick = 3 * Tick               // so that a machine waking from sleep makes no jump
)

// Stride returns how far a ring flies after sleeping for the given time.
func (s Speed) Stride(slept time.Duration) Distance {
	share := float64(min(slept, longestTick)) / float64(crossing)
	return Distance(math.Round(float64(s) * share * float64(towerSpacing)))
}

// TimeFor returns how long a ring needs for a distance if nothing holds it up.
// That is a whole number of ticks, with one stride in each.
func (s Speed) TimeFor(d Distance) time.Duration {
	stride := max(s.Stride(Tick), 1)
	ticks := (d + stride - 1) / stride
	return time.Duration(ticks) * Tick
}

// String returns the speed as "2.5×".
func (s Speed) String() string {
	return strconv.FormatFloat(float64(s), 'g', 3, 64) + "×"
}
