package trace

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/workshop"
)

// The editor's lengths, in units.
const (
	tileRow     = 38
	lowestRow   = 21
	highestRow  = 42
	largestCode = 21
	gutter      = 42 // for a line's number and its handle
)

// slotLetters is how many letters' width a slot takes, besides those of its tile.
const slotLetters = 1.5

// An editorPicture is one drawing of an editor.
type editorPicture struct {
	view.Sheet
	*editor
	now   *Snapshot
	draft workshop.Draft
	mark  view.Mark
	font  sketch.Font
	lit   int // the row that the function is at, or 0
	shown int // how many rows are in view
}

func (e *editor) draw(sheet view.Sheet, mark view.Mark) {
	e.grips = e.grips[:0]
	draft, heldAt := e.preview()
	p := editorPicture{Sheet: sheet, editor: e, now: e.panel.now, draft: draft, mark: mark}
	if p.now.Traced && !p.now.Point.Done() && p.now.Suspect == 0 {
		p.lit = rowOf(p.now, p.now.Point.Current())
	}
	p.measure()
	heading := rowIndex(draft, workshop.Place{Part: len(draft.Program)}) - 1
	p.Fill(sketch.Box{W: sheet.Size.Width, H: e.pitch * float32(min(heading-e.first, p.shown))}, p.Colors.Card)
	if len(p.now.Level.Tiles) > 0 {
		p.drawTiles()
	}
	for part, f := range draft.Program {
		first := rowIndex(draft, workshop.Place{Part: part})
		p.drawFixed(first-1, f.Header(p.now.Language, p.now.Level.Counts()))
		p.drawFixed(first+len(f.Body), recursion.Footer(p.now.Language))
	}
	if p.inView(heading) && (len(draft.Unused) > 0 || e.panel.use == view.InWindow) {
		p.Text("Unused lines", 0, p.rowBox(heading).Centre().Y+2*p.U, p.Font(14, p.Colors.Muted).Heavy())
	}
	for _, at := range draft.Places() {
		if p.inView(rowIndex(draft, at)) {
			p.drawLine(at, e.held.kind == aLine && at == heldAt)
		}
	}
	e.scroll.drawBar(sheet, e.pitch*float32(p.shown), p.shown, p.rows())
	if tile := e.held.tile; tile != "" {
		width := p.slotWidth(tile)
		p.drawTile(sketch.Box{X: e.pointer.X - width/2, Y: e.pointer.Y - 14*p.U, W: width, H: 28 * p.U}, tile,
			p.Colors.Accent)
	}
}

func (p *editorPicture) rows() int {
	return rowIndex(p.draft, workshop.Place{Part: len(p.draft.Program), Line: len(p.draft.Unused)})
}

func (p *editorPicture) inView(index int) bool { return index >= p.first && index < p.first+p.shown }

// measure chooses the height of a row and the size of the code, so that all fits if it can.
func (p *editorPicture) measure() {
	room := p.Size.Height
	if len(p.now.Level.Tiles) > 0 {
		room -= tileRow * p.U
	}
	p.shown = max(1, min(p.rows(), int(room/(lowestRow*p.U))))
	p.pitch = min(room/float32(p.shown), highestRow*p.U)
	chosen := rowIndex(p.now.Draft, p.now.Cursor.Place) + 1
	p.first = p.scroll.first(cmp.Or(p.now.Suspect, p.lit, chosen), p.shown, p.rows())
	p.font = sketch.Font{Size: min(p.pitch*0.62, largestCode*p.U), Color: p.Colors.Ink, Mono: true}
	for _, at := range p.draft.Places() {
		p.font = p.font.Fit(widest(p.draft.At(at), p.now.Language), p.Size.Width-(gutter+6)*p.U)
	}
}

// widest returns as many letters as a line can be wide, whatever its tiles.
func widest(s recursion.Statement, l recursion.Language) string {
	letters := 2 + float32(len(strings.Join(s.Form.Pieces(l), "")))
	for i := range s.Form.Takes() {
		letters += float32(max(len(s.Slots[i].Tile), 3))
		if s.Slots[i].Open {
			letters += slotLetters - 1 // the space after a comma is left out
		}
	}
	return strings.Repeat("n", int(letters+1))
}

func (p *editorPicture) rowBox(index int) sketch.Box {
	return sketch.Box{Y: p.pitch * float32(index-p.first), W: p.Size.Width, H: p.pitch}
}

func (p *editorPicture) letter() float32 { return p.font.Measure("n").Width }

func (p *editorPicture) slotWidth(tile recursion.Tile) float32 {
	return p.letter() * (float32(max(len(tile), 2)) + slotLetters)
}

// drawBand draws what lies behind a row of a function: its colour and its number.
func (p *editorPicture) drawBand(index int) {
	b := p.rowBox(index)
	switch index + 1 {
	case p.now.Suspect:
		p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Alarm, 0.28))
	case p.lit:
		p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.3))
	}
	number := sketch.Font{Size: min(p.font.Size, 14*p.U), Color: p.Colors.Muted, Mono: true}
	p.Text(strconv.Itoa(index+1), 23*p.U, b.Centre().Y, number.Right())
}

func (p *editorPicture) drawFixed(index int, text string) {
	if !p.inView(index) {
		return
	}
	p.drawBand(index)
	x := (gutter - 10) * p.U
	p.Code(text, x, p.rowBox(index).Centre().Y, p.font.Fit(text, p.Size.Width-x-4*p.U))
}

func (p *editorPicture) drawLine(at workshop.Place, held bool) {
	index := rowIndex(p.draft, at)
	b := p.rowBox(index)
	line := workshop.Blank{Place: at, Slot: noSlot}
	click := func() { p.panel.do.Select(line) }
	if p.draft.IsUsed(at) {
		p.drawBand(index)
	} else {
		p.Fill(sketch.Box{X: 26 * p.U, Y: b.Y + p.U, W: b.W - 26*p.U, H: b.H - 2*p.U}, p.Colors.Card)
		click = func() { p.panel.do.Use(at) }
	}
	if held {
		p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.3))
	}
	if held || p.now.Cursor.Place == at && p.held.kind != aLine {
		p.Fill(sketch.Box{Y: b.Y, W: 3 * p.U, H: b.H}, p.Colors.Accent)
	}
	for bar := range 3 {
		p.Fill(sketch.Box{X: 31 * p.U, Y: b.Centre().Y + float32(4*bar-5)*p.U, W: 9 * p.U, H: 1.5 * p.U}, p.Colors.Faint)
	}
	p.drawStatement(at, b)
	p.grips = append(p.grips, grip{kind: aLine, box: b, at: line})
	p.mark(b, click)
}

func (p *editorPicture) drawStatement(at workshop.Place, row sketch.Box) {
	s := p.draft.At(at)
	x := gutter*p.U + p.letter()
	pieces := s.Form.Pieces(p.now.Language)
	text := pieces[0] // that has not been drawn yet
	for i := range s.Form.Takes() {
		if !s.Slots[i].Open {
			text += string(s.Slots[i].Tile) + pieces[i+1]
			continue
		}
		if strings.HasSuffix(text, ", ") {
			text = strings.TrimSuffix(text, " ")
		}
		x += p.Code(text, x, row.Centre().Y, p.font)
		height := min(row.H-4*p.U, p.font.Size*1.55)
		b := sketch.Box{X: x, Y: row.Centre().Y - height/2, W: p.slotWidth(s.Slots[i].Tile), H: height}
		p.drawSlot(b, workshop.Blank{Place: at, Slot: i})
		x += b.W
		text = pieces[i+1]
	}
	p.Code(text, x, row.Centre().Y, p.font)
}

func (p *editorPicture) drawSlot(b sketch.Box, at workshop.Blank) {
	tile := p.draft.Tile(at)
	edge := p.Colors.Faint
	takesHeld := p.held.tile != "" && p.held.tile.Fits(p.draft.Takes(at))
	if at == p.now.Cursor && p.held.kind == nothing || takesHeld && b.Contains(p.pointer) {
		edge = p.Colors.Accent
	}
	p.drawTile(b, tile, edge)
	if p.draft.IsUsed(at.Place) { // elsewhere a click or a drag is for the whole line
		p.grips = append(p.grips, grip{kind: aSlot, box: b, at: at, tile: tile})
		p.mark(b, func() { p.panel.do.Select(at) })
	}
}

func (p *editorPicture) drawTile(b sketch.Box, tile recursion.Tile, edge color.NRGBA) {
	b.X, b.W = b.X+p.U, b.W-2*p.U
	fill := p.Colors.Back
	if tile != "" {
		fill = sketch.Mix(p.Colors.Back, p.Colors.Ink, 0.19)
	}
	p.Pill(b, fill)
	if tile == "" || edge != p.Colors.Faint {
		p.Outline(b, edge, 2*p.U)
	}
	if tile != "" {
		p.Text(string(tile), b.Centre().X, b.Centre().Y, p.font.Centred().Fit(string(tile), b.W-4*p.U))
	}
}

// drawTiles draws the row of tiles under the lines. Those that do not fit the chosen slot are faint.
func (p editorPicture) drawTiles() {
	tiles := p.now.Level.Tiles
	pitch := min(p.Size.Width/float32(len(tiles)), 72*p.U)
	p.font.Size = 17 * p.U
	for i, tile := range tiles {
		b := sketch.Box{
			X: pitch * float32(i),
			Y: p.rowBox(p.first+p.shown).Y + 7*p.U,
			W: pitch - 3*p.U,
			H: (tileRow - 8) * p.U,
		}
		cursor := p.now.Cursor
		p.font.Color = p.Colors.Faint
		if cursor.Slot == noSlot || slices.Contains(p.now.Level.TilesFor(p.now.Draft.Takes(cursor)), tile) {
			p.font.Color = p.Colors.Ink
		}
		p.drawTile(b, tile, p.Colors.Faint)
		p.grips = append(p.grips, grip{kind: aTile, box: b, tile: tile})
		p.mark(b, func() { p.panel.do.Place(tile) })
	}
}
