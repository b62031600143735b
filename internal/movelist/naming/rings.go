package naming

// Rings is how a program numbers its rings.
type Rings int

// The numberings.
const (
	FromOne Rings = iota
	FromZero
	LargestIsOne
	LargestIsZero
)

// Ring returns the ring that a label stands for, given the label of its run's first move.
func (n Rings) Ring(label, first int) int {
	switch n {
	case FromZero:
		return label + 1
	case LargestIsOne, LargestIsZero:
		return first + 1 - label
	default:
		return label
	}
}

// Rings returns how many rings the label of a run's first move shows, or 0.
func (n Rings) Rings(first int) int {
	switch n {
	case LargestIsOne:
		return first
	case LargestIsZero:
		return first + 1
	default:
		return 0
	}
}
