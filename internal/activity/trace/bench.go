package trace

import (
	"slices"

	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
	"hanoi/internal/workshop"
)

// A bench is the work on one level.
type bench struct {
	level   *workshop.Level
	draft   workshop.Draft
	earlier []workshop.Draft // for undoing
	cursor  workshop.Blank   // its slot is noSlot if only a line is chosen
	rings   int              // that it begins with, and shows a pass with
	hints   int              // that the user has asked for
	hint    int              // that is shown, counted from 1; 0 for none

	tried   bool // the draft has been run as it is now, and these are set
	verdict workshop.Verdict
	run     workshop.Run // unless the level counts moves
}

const noSlot = -1

// usualRings is how many a level begins with.
const usualRings = 3

func (t *Trace) isDone(l *workshop.Level) bool { return t.host.Results().IsDone(l.Name) }

// exercises returns the levels that can be passed.
func exercises() []*workshop.Level {
	return slices.DeleteFunc(slices.Clone(pack.Levels()), func(l *workshop.Level) bool { return l.Free })
}

// Write opens the level that the user was at, or else the first that is not done.
func (t *Trace) Write() {
	all := exercises()
	if t.exercise != nil {
		t.OpenLevel(t.exercise)
		return
	}
	undone := slices.IndexFunc(all, func(l *workshop.Level) bool { return !t.isDone(l) })
	t.OpenLevel(all[max(undone, 0)])
}

// Change opens the classic function, to be changed at will.
func (t *Trace) Change() {
	all := pack.Levels()
	t.OpenLevel(all[slices.IndexFunc(all, func(l *workshop.Level) bool { return l.Free })])
}

// OpenItem implements activity.Teacher.
func (t *Trace) OpenItem(item *pack.Item) {
	if item.Kind == pack.ASolver {
		t.assign(item.Solver)
	} else {
		t.OpenLevel(item.Level)
	}
}

// GoOn goes to what comes after the level or the task.
func (t *Trace) GoOn() {
	if t.subject == built {
		t.host.GoOn(t.bench.level.Name)
	} else if task := t.script.task; task != nil {
		t.host.GoOn(task.Name)
	}
}

// OpenLevel opens a level, with the work that was done on it.
func (t *Trace) OpenLevel(l *workshop.Level) {
	t.turnTo(built)
	if !l.Free {
		t.exercise = l
	}
	piece := t.host.Work(l.Name)
	draft, _ := l.Resume(piece.Text)
	t.bench = bench{level: l, rings: usualRings, draft: draft, hints: min(piece.Hints, len(l.Hints))}
	t.bench.cursor = workshop.Blank{Place: draft.Places()[0], Slot: noSlot}
	t.toNextBlank()
	t.showBuilt(t.bench.rings)
}

func (t *Trace) counts() bool { return t.subject == built && t.bench.level.Counts() }

// awaitsRun reports whether the page has a function that has changed since it was last run.
func (t *Trace) awaitsRun() bool { return t.subject == built && !t.bench.tried }

// showBuilt puts some rings at the start, with what the function does to them if it has been run.
func (t *Trace) showBuilt(rings int) {
	b := &t.bench
	if !b.tried || b.level.Counts() {
		t.show(document.Solve(b.level.Puzzle(rings)))
		return
	}
	b.run = b.level.Run(b.draft.Program, rings)
	t.show(ownDocument(b.run.Puzzle, b.run.Moves, b.run.Trace))
	t.function.fault = b.run.Fault
	t.Reset()
	t.player = player{playing: true}
}

// try judges the function, and plays it: for the fewest rings that it gets wrong, if there are any.
func (t *Trace) try() {
	b := &t.bench
	if blanks := b.draft.Unfilled(); len(blanks) > 0 {
		b.cursor = blanks[0]
		t.Tell(narrate.Unfilled(len(blanks)))
		return
	}
	b.tried = true
	b.verdict = b.level.Judge(b.draft.Program)
	if !b.verdict.Passes() {
		t.showBuilt(b.verdict.FailsAt)
		return
	}
	b.hint = 0
	if !b.level.Free {
		t.host.KeepResults(t.host.Results().WithDone(b.level.Name))
	}
	t.showBuilt(max(t.Puzzle().Rings(), t.bench.rings))
	if !b.level.Free {
		t.Cheer()
	}
}

func (t *Trace) hasPassed() bool {
	return t.subject == built && t.bench.tried && t.bench.verdict.Passes()
}

// builtCaption sums up the function that is being built.
func (t *Trace) builtCaption() narrate.Caption {
	switch b := &t.bench; {
	case !b.tried:
		return narrate.Building(b.level, b.draft, b.draft.String() != b.level.Start.String())
	case b.level.Counts():
		return narrate.Counted(b.verdict)
	default:
		return narrate.Built(b.run, b.verdict, t.language)
	}
}

// Hint implements activity.Controls. In a level it shows the next of the level's own.
func (t *Trace) Hint() {
	b := &t.bench
	switch {
	case t.subject != built:
		t.Viewer.Hint()
	case b.level.Free:
	case b.hint == len(b.level.Hints):
		t.host.Confirm(narrate.ShowSolution(), func() {
			b.hint, b.hints = 0, len(b.level.Hints)+1
			t.edit(workshop.Draft{Program: b.level.Solution})
			t.keepWork()
		})
	default:
		b.hint++
		b.hints = max(b.hints, b.hint)
		t.keepWork()
	}
}

func (t *Trace) keepWork() {
	t.host.KeepWork(t.bench.level.Name, store.Piece{Text: t.bench.draft.String(), Hints: t.bench.hints})
}

// fits reports whether a tile can go in the chosen slot.
func (b *bench) fits(tile recursion.Tile) bool {
	return b.cursor.Slot != noSlot && slices.Contains(b.level.TilesFor(b.draft.Takes(b.cursor)), tile)
}
