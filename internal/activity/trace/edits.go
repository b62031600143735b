package trace

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/keys"
	"hanoi/internal/workshop"
)

// benchKeys returns the keys that build a function, if one is being built.
func (t *Trace) benchKeys() []keys.Command {
	if t.subject != built {
		return nil
	}
	commands := []keys.Command{
		keys.Row(
			"Choose a line",
			keys.Named(fyne.KeyUp, keys.By(t.chooseLine, -1)),
			keys.Named(fyne.KeyDown, keys.By(t.chooseLine, 1)),
		),
		keys.Row(
			"Move it up, down",
			keys.Ctrl(fyne.KeyUp, keys.By(t.shiftLine, -1)),
			keys.Ctrl(fyne.KeyDown, keys.By(t.shiftLine, 1)),
		),
		keys.Row(
			"Use it, or put it aside",
			keys.Named(fyne.KeyReturn, t.useOrPutAside),
			keys.Named(fyne.KeyDelete, t.useOrPutAside),
		),
		keys.Row("Undo a change", keys.Shortcut(&fyne.ShortcutUndo{}, t.undo)),
	}
	var initials []keys.Key
	for _, tile := range t.bench.level.Tiles {
		initial := keys.Char(string(tile[:1]), func() { t.typeTile(string(tile[:1])) })
		if !slices.ContainsFunc(initials, initial.Same) {
			initials = append(initials, initial)
		}
	}
	if len(initials) == 0 {
		return commands
	}
	return append(commands,
		keys.Row("Choose a blank",
			keys.Named(fyne.KeyLeft, keys.By(t.chooseBlank, -1)), keys.Named(fyne.KeyRight, keys.By(t.chooseBlank, 1))),
		keys.Row("Fill it; again for the next such tile", initials...),
		keys.Row("Empty it", keys.Named(fyne.KeyBackspace, func() { t.Fill(t.bench.cursor, "") })),
	)
}

// edit replaces the draft, which then has to be run again.
func (t *Trace) edit(d workshop.Draft) {
	b := &t.bench
	if d.String() == b.draft.String() {
		return
	}
	b.earlier = append(b.earlier, b.draft)
	t.adopt(d)
}

func (t *Trace) adopt(d workshop.Draft) {
	b := &t.bench
	b.draft = d
	b.tried = false
	if !slices.Contains(d.Blanks(), b.cursor) {
		b.cursor = workshop.Blank{Place: d.Places()[0], Slot: noSlot}
	}
	t.keepWork()
	t.showBuilt(t.Puzzle().Rings())
}

func (t *Trace) undo() {
	b := &t.bench
	if last := len(b.earlier) - 1; last >= 0 {
		t.adopt(b.earlier[last])
		b.earlier = b.earlier[:last]
	}
}

// StartAgain puts the level's lines back as they were given. It can be undone.
func (t *Trace) StartAgain() {
	t.edit(t.bench.level.Start)
	t.toNextBlank()
}

// Select chooses a slot, or with noSlot only a line.
func (t *Trace) Select(b workshop.Blank) { t.bench.cursor = b }

// MoveLine moves a line, and chooses its first blank.
func (t *Trace) MoveLine(from, to workshop.Place) {
	t.edit(t.bench.draft.Moved(from, to))
	t.bench.cursor = workshop.Blank{Place: to, Slot: noSlot}
	for _, b := range slices.Backward(t.bench.draft.Unfilled()) {
		if b.Place == to {
			t.bench.cursor = b
		}
	}
}

// Use puts an unused line at the end of the first function.
func (t *Trace) Use(p workshop.Place) {
	t.MoveLine(p, workshop.Place{Line: len(t.bench.draft.Program[0].Body)})
}

func (t *Trace) useOrPutAside() {
	d, at := t.bench.draft, t.bench.cursor.Place
	if d.IsUsed(at) {
		t.MoveLine(at, workshop.Place{Part: len(d.Program)})
	} else {
		t.Use(at)
	}
}

func (t *Trace) shiftLine(by int) {
	at := t.bench.cursor.Place
	t.MoveLine(at, t.bench.draft.Beside(at, by))
}

func (t *Trace) chooseLine(by int) {
	places := t.bench.draft.Places()
	at := slices.Index(places, t.bench.cursor.Place) + by
	t.bench.cursor = workshop.Blank{Place: places[max(0, min(at, len(places)-1))], Slot: noSlot}
}

// chooseBlank goes to the next slot or the one before. From a line it goes to that line's first.
func (t *Trace) chooseBlank(by int) {
	b := &t.bench
	blanks := b.draft.Blanks()
	at := slices.Index(blanks, b.cursor) + by
	if b.cursor.Slot == noSlot {
		at = slices.IndexFunc(blanks, func(other workshop.Blank) bool { return other.Place == b.cursor.Place })
	}
	if len(blanks) > 0 {
		b.cursor = blanks[max(0, min(at, len(blanks)-1))]
	}
}

// Fill puts a tile in a slot, if it fits. The empty tile clears the slot.
func (t *Trace) Fill(at workshop.Blank, tile recursion.Tile) {
	t.bench.cursor = at
	if at.Slot != noSlot && (tile == "" || t.bench.fits(tile)) {
		t.edit(t.bench.draft.With(at, tile))
	}
}

// Place fills the chosen slot, and goes on to the next that is empty.
func (t *Trace) Place(tile recursion.Tile) {
	if !t.bench.fits(tile) {
		t.Tell(narrate.DoesNotFit(tile, t.bench.cursor.Slot != noSlot))
		return
	}
	t.Tell(narrate.Caption{})
	t.Fill(t.bench.cursor, tile)
	t.toNextBlank()
}

// Swap exchanges the tiles of two slots of the same kind.
func (t *Trace) Swap(a, b workshop.Blank) {
	if d := t.bench.draft; d.Takes(a) == d.Takes(b) {
		t.edit(d.With(a, d.Tile(b)).With(b, d.Tile(a)))
		t.bench.cursor = b
	}
}

// toNextBlank chooses the first empty slot from the chosen one on, or else from the top.
func (t *Trace) toNextBlank() {
	b := &t.bench
	all, empty := b.draft.Blanks(), b.draft.Unfilled()
	for _, blank := range slices.Concat(all[max(slices.Index(all, b.cursor), 0):], all) {
		if slices.Contains(empty, blank) {
			b.cursor = blank
			return
		}
	}
}

// typeTile fills the chosen slot with the next tile that begins with a character. If only one does, it goes on.
func (t *Trace) typeTile(initial string) {
	b := &t.bench
	tiles := slices.DeleteFunc(slices.Clone(b.level.Tiles), func(tile recursion.Tile) bool {
		return !b.fits(tile) || !strings.HasPrefix(string(tile), initial)
	})
	switch len(tiles) {
	case 0:
	case 1:
		t.Place(tiles[0])
	default:
		t.Fill(b.cursor, tiles[(slices.Index(tiles, b.draft.Tile(b.cursor))+1)%len(tiles)])
	}
}
