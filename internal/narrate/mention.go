package narrate

import (
	"regexp"
	"strconv"

	"hanoi/solver"
)

// A Mention is the place in a text of the name of something that has a colour.
type Mention struct {
	From, To int
	Ring     solver.Ring // or 0 for the amber of a hold
}

// named is how this package, and the lessons, name those things.
var named = regexp.MustCompile(`\b[Rr]ing (\d\d?)\b(?:'s)?[,.:]?|\bamber outline\b`)

// Mentions returns those in a text, in order.
func Mentions(text string) (all []Mention) {
	for _, match := range named.FindAllStringSubmatchIndex(text, -1) {
		m := Mention{From: match[0], To: match[1]}
		if isRing := match[2] >= 0; isRing {
			ring, _ := strconv.Atoi(text[match[2]:match[3]]) // it is digits
			if ring < 1 || ring > solver.MaxRings {
				continue
			}
			m.Ring = solver.Ring(ring)
		}
		all = append(all, m)
	}
	return all
}
