package narrate

import "hanoi/internal/judge"

// VerdictSlip names a slip in a sentence. For none it returns "".
func VerdictSlip(s judge.Slip) string {
	switch s {
	case judge.RingOneDropped:
		return "These are exactly the moves of a solver whose base case returns without moving ring 1."
	case judge.RingOneTwice:
		return "These are exactly the moves of a solver whose base case does not return, so that ring 1 is moved twice."
	case judge.MoveBeforeCalls:
		return "These are exactly the moves of a solver that prints the move before both recursive calls, not between them."
	case judge.MoveAfterCalls:
		return "These are exactly the moves of a solver that prints the move after both recursive calls, not between them."
	case judge.MoveBackwards:
		return "These are exactly the moves of a solver that prints each move's target before its source."
	case judge.SecondCallCopiesFirst:
		return "These are exactly the moves of a solver whose second recursive call has the same towers as its first."
	case judge.FirstCallCopiesSecond:
		return "These are exactly the moves of a solver whose first recursive call has the same towers as its second."
	case judge.FirstCallSwapsTargetAndSpare:
		return "These are exactly the moves of a solver whose first recursive call has its target and spare towers swapped."
	case judge.SecondCallSwapsTargetAndSpare:
		return "These are exactly the moves of a solver whose second recursive call has its target and spare towers swapped."
	case judge.FirstCallSwapsSourceAndSpare:
		return "These are exactly the moves of a solver whose first recursive call has its source and spare towers swapped."
	case judge.SecondCallSwapsSourceAndSpare:
		return "These are exactly the moves of a solver whose second recursive call has its source and spare towers swapped."
	case judge.FirstCallSwapsSourceAndTarget:
		return "These are exactly the moves of a solver whose first recursive call has its source and target towers swapped."
	case judge.SecondCallSwapsSourceAndTarget:
		return "These are exactly the moves of a solver whose second recursive call has its source and target towers swapped."
	default:
		return ""
	}
}
