// Package recording reads and writes the flight recording: JSON Lines, a header
// and then events. It knows the format only, and nothing of how rings fly.
package recording

import (
	"errors"
	"fmt"
	"math"
	"strings"
)

// What a header must say to be read.
const (
	Format  = "hanoi-recording"
	Version = 1
)

// Limits on what is read.
const (
	maxLine   = 1 << 20
	maxRings  = 1000
	maxTowers = 26
	maxLength = 1e15 // whole numbers up to here are exact
)

// A Length is in the recording's own world units.
type Length float64

// Millis is a time on the run's clock.
type Millis float64

// A Header is a recording's first line.
type Header struct {
	Format     string   `json:"format"`
	Version    int      `json:"version"`
	Start      string   `json:"start"`
	Goal       string   `json:"goal"`
	Variant    string   `json:"variant,omitempty"` // a name, or the allowed moves; none is classic
	Rule       string   `json:"rule"`
	Threads    int      `json:"threads"`
	TowerX     []Length `json:"tower_x"`
	RingWidths []Length `json:"ring_widths"`
	RingHeight Length   `json:"ring_height"`
	LaneY      Length   `json:"lane_y"`
	Margin     Length   `json:"margin"`
	FirstMove  uint64   `json:"first_move"`
	Speed      float64  `json:"speed,omitempty"`   // at the start of the run
	Stepped    bool     `json:"stepped,omitempty"` // each position ends a step of a schedule
}

// The events.
const (
	Dispatch = "dispatch"
	Clear    = "clear"
	Position = "position"
	Hold     = "hold"
	Resume   = "resume"
	Land     = "land"
	End      = "end"
)

// An Event is any later line. Each kind uses only some of the fields.
type Event struct {
	T       Millis      `json:"t"`
	Kind    string      `json:"event"`
	Move    uint64      `json:"move"`
	Ring    int         `json:"ring"`
	From    string      `json:"from"`
	To      string      `json:"to"`
	Limit   Length      `json:"limit"`
	X       Length      `json:"x"`
	Y       Length      `json:"y"`
	Behind  uint64      `json:"behind"`
	Speed   float64     `json:"speed"` // at a landing, if it is not the header's
	Outcome string      `json:"outcome"`
	Reason  string      `json:"reason"` // of a failure
	Rings   []int       `json:"rings"`  // at fault in a failure
	Waits   [][2]uint64 `json:"waits"`  // in a deadlock: a move, and the one that it waits for
}

// Tower returns the index of the tower with a letter, or -1.
func (h *Header) Tower(letter string) int {
	if len(letter) != 1 || letter[0] < 'A' || int(letter[0]-'A') >= len(h.TowerX) {
		return -1
	}
	return int(letter[0] - 'A')
}

func (l Length) usable() bool { return math.Abs(float64(l)) <= maxLength }

func (h *Header) validate() error {
	switch {
	case len(h.TowerX) < 2 || len(h.TowerX) > maxTowers:
		return fmt.Errorf("tower_x must list 2 to %d towers", maxTowers)
	case len(h.Start) < 1 || len(h.Start) > maxRings:
		return fmt.Errorf("start must list 1 to %d rings", maxRings)
	case len(h.Goal) != len(h.Start) || len(h.RingWidths) != len(h.Start):
		return errors.New("start, goal and ring_widths must list the same number of rings")
	case strings.ContainsFunc(h.Start+h.Goal, func(c rune) bool { return h.Tower(string(c)) < 0 }):
		return errors.New("start or goal names a tower that tower_x does not have")
	case h.Threads < 1 || h.FirstMove < 1:
		return errors.New("threads and first_move must be at least 1")
	case h.Margin < 0 || !h.Margin.usable():
		return errors.New("margin must be 0 or more")
	}
	for _, l := range append([]Length{h.RingHeight, h.LaneY}, h.RingWidths...) {
		if l <= 0 || !l.usable() {
			return fmt.Errorf("ring_height, lane_y and ring_widths must be above 0 and at most %g", maxLength)
		}
	}
	for _, x := range h.TowerX {
		if !x.usable() {
			return fmt.Errorf("tower_x must be at most %g", maxLength)
		}
	}
	return nil
}

// complete reports whether the kind is known, and if so which key it lacks.
func (e *Event) complete() (known bool, lacks string) {
	need := func(key string, has bool) {
		if !has && lacks == "" {
			lacks = key
		}
	}
	need("t", Length(e.T).usable())
	need("move", e.Move > 0 || e.Kind == End)
	switch e.Kind {
	case Dispatch:
		need("ring", e.Ring != 0)
		need("from", e.From != "")
		need("to", e.To != "")
	case Clear:
		need("limit", e.Limit.usable())
	case Position:
		need("x", e.X.usable())
		need("y", e.Y.usable())
	case Hold:
		need("behind", e.Behind > 0)
	case End:
		need("outcome", e.Outcome != "")
	case Resume, Land:
	default:
		return false, ""
	}
	return true, lacks
}
