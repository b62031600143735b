package audit

import (
	"fmt"
	"strings"
	"unicode"

	"hanoi/internal/recording"
)

// allowedBy returns whether a header's variant lets a ring go from one tower to another.
func allowedBy(h recording.Header) (func(from, to int) bool, error) {
	switch strings.ToLower(strings.TrimSpace(h.Variant)) {
	case "", "classic":
		return func(int, int) bool { return true }, nil
	case "neighbours", "neighbors":
		return func(from, to int) bool { return to == from+1 || to == from-1 }, nil
	case "cyclic":
		return func(from, to int) bool { return to == (from+1)%len(h.TowerX) }, nil
	}
	listed := map[[2]int]bool{}
	for move := range strings.FieldsFuncSeq(strings.ToUpper(h.Variant), isSeparator) {
		from, to := h.Tower(move[:1]), h.Tower(move[1:])
		if from < 0 || to < 0 || from == to {
			return nil, fmt.Errorf("the variant has %.20q, which is no name and no move between its towers", move)
		}
		listed[[2]int{from, to}] = true
	}
	return func(from, to int) bool { return listed[[2]int{from, to}] }, nil
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }
