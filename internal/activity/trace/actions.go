package trace

import (
	"errors"

	"hanoi/internal/workshop"
)

// Act implements activity.Actor.
func (t *Trace) Act(action string) (known bool, err error) {
	switch {
	case action == "over":
		t.StepOver()
	case action == "solution" && t.subject == built:
		t.edit(workshop.Draft{Program: t.bench.level.Solution})
	case action == "run" && t.awaitsRun() && len(t.bench.draft.Unfilled()) > 0:
		return true, errors.New("the function cannot run while it has blanks")
	default:
		return false, nil
	}
	return true, nil
}

// Judge implements activity.Actor.
func (t *Trace) Judge() string {
	switch {
	case t.subject != built || !t.bench.tried:
		return ""
	case t.hasPassed():
		return "passes"
	default:
		return "fails"
	}
}
