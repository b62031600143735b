package solver

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// A Variant says between which towers a ring may move. The zero Variant is the
// classic one, which allows every move. Variants can be compared with ==.
type Variant struct {
	family family
	listed roads // if the family is listed
}

// A family is a way to say which moves are allowed, on any number of towers.
type family uint8

const (
	anyMove family = iota
	neighbours
	cyclic
	listed
)

// Neighbours returns the variant in which a ring moves only to a tower beside its own.
func Neighbours() Variant { return Variant{family: neighbours} }

// Cyclic returns the variant in which a ring moves only one tower to the right, or from the last to the first.
func Cyclic() Variant { return Variant{family: cyclic} }

// ParseVariant reads "classic", "neighbours" in either spelling, "cyclic", or the allowed moves: "AB,BC,CA".
func ParseVariant(s string) (Variant, error) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "classic":
		return Variant{}, nil
	case "neighbours", "neighbors":
		return Neighbours(), nil
	case "cyclic":
		return Cyclic(), nil
	case "":
		return Variant{}, errors.New("no move is listed: " + variantForms)
	}
	v := Variant{family: listed}
	for item := range strings.SplitSeq(s, ",") {
		for _, word := range strings.Split(strings.Join(strings.Fields(item), " "), " ") {
			from, to, err := parseRoad(word)
			if err != nil {
				return Variant{}, err
			}
			v.listed |= road(from, to)
		}
	}
	return v, nil
}

const variantForms = "want classic, neighbours, cyclic, or the allowed moves, such as AB,BC,CA"

func parseRoad(word string) (from, to Tower, err error) {
	letters := []rune(word)
	if len(letters) != 2 {
		return 0, 0, fmt.Errorf("%.20q is not a move: %s", word, variantForms)
	}
	var towers [2]Tower
	for i, letter := range letters {
		index := unicode.ToUpper(letter) - 'A'
		if index < 0 || index >= MaxTowers {
			return 0, 0, fmt.Errorf("%q in %q is not a tower: towers are A to %v", letter, word, Tower(MaxTowers-1))
		}
		towers[i] = Tower(index)
	}
	if towers[0] == towers[1] {
		return 0, 0, fmt.Errorf("the move %q starts and ends on one tower", word)
	}
	return towers[0], towers[1], nil
}

// String returns the variant in the form that ParseVariant reads.
func (v Variant) String() string {
	switch v.family {
	case anyMove:
		return "classic"
	case neighbours:
		return "neighbours"
	case cyclic:
		return "cyclic"
	default:
		return v.listed.String()
	}
}

// IsClassic reports whether the variant is the zero one.
func (v Variant) IsClassic() bool { return v.family == anyMove }

// IsNamed reports whether the variant has a name, and is not a list of moves.
func (v Variant) IsNamed() bool { return v.family != listed }

// Towers returns how many towers a puzzle needs for all the moves that the variant lists.
func (v Variant) Towers() int {
	n := MinTowers
	for v.listed&^allRoads(n) != 0 {
		n++
	}
	return n
}

// allows reports whether a ring may go from one of some towers to another.
func (v Variant) allows(from, to Tower, towers int) bool {
	switch v.family {
	case anyMove:
		return true
	case neighbours:
		return to == from+1 || from == to+1
	case cyclic:
		return int(to) == (int(from)+1)%towers
	default:
		return v.listed.has(from, to)
	}
}

// Allows reports whether the puzzle's variant lets a ring go from one of its towers to another.
func (p Puzzle) Allows(from, to Tower) bool {
	exists := int(max(from, to)) < min(p.Towers, MaxTowers)
	return exists && from != to && p.Variant.allows(from, to, p.Towers)
}

// Under returns the puzzle in another variant. A list of just the moves that a named variant allows becomes that one.
func (p Puzzle) Under(v Variant) Puzzle {
	p.Variant = v
	for _, named := range []Variant{{}, Neighbours(), Cyclic()} {
		same := Puzzle{Towers: p.Towers, Variant: named}.roads() == v.listed
		if !v.IsNamed() && same {
			p.Variant = named
		}
	}
	return p
}

// Allowing returns the puzzle with one move allowed or forbidden.
func (p Puzzle) Allowing(from, to Tower, allowed bool) Puzzle {
	v := Variant{family: listed, listed: p.roads() &^ road(from, to)}
	if allowed {
		v.listed |= road(from, to)
	}
	return p.Under(v)
}

// Connected reports whether a ring alone could get from each tower to every other. Then any
// position leads to any other.
func (p Puzzle) Connected() bool { return p.Variant.IsNamed() || p.roads().connect(p.Towers) }

func (p Puzzle) roads() (all roads) {
	for from := range Tower(MaxTowers) {
		for to := range Tower(MaxTowers) {
			if p.Allows(from, to) {
				all |= road(from, to)
			}
		}
	}
	return all
}
