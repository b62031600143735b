package tape

import (
	"regexp"
	"strconv"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/recording"
	"hanoi/solver"
)

// endingOf returns the ending in a recording's last event, without what cannot be shown.
func endingOf(e recording.Event, rings int) atc.Ending {
	end := atc.Ending{Outcome: atc.Outcome(e.Outcome), Reason: e.Reason}
	for _, r := range e.Rings {
		if r >= 1 && r <= rings && len(end.Rings) < atc.MaxThreads {
			end.Rings = append(end.Rings, solver.Ring(r))
		}
	}
	if end.Outcome != atc.Deadlock {
		return end
	}
	if e.Waits == nil {
		e.Waits = waitsOfRelease11(e.Reason)
	}
	for _, w := range e.Waits[:min(len(e.Waits), atc.MaxThreads)] {
		end.Waits = append(end.Waits, atc.Wait{Flight: flight.Number(w[0]), Behind: flight.Number(w[1])})
	}
	return end
}

var waitOfRelease11 = regexp.MustCompile(`(\d+) \(ring \d+\) waits for move (\d+)`)

// waitsOfRelease11 migrates a recording from before the key "waits", which has them only in its reason.
func waitsOfRelease11(reason string) (waits [][2]uint64) {
	for _, match := range waitOfRelease11.FindAllStringSubmatch(reason, atc.MaxThreads) {
		move, _ := strconv.ParseUint(match[1], 10, 64) // one that is too large is no move of the run
		behind, _ := strconv.ParseUint(match[2], 10, 64)
		waits = append(waits, [2]uint64{move, behind})
	}
	return waits
}
