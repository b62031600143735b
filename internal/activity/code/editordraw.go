package code

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"hanoi/internal/gocode/load"
	"hanoi/internal/sketch"
	"hanoi/internal/typing"
	"hanoi/internal/ui/view"
)

// The editor's lengths, in units.
const (
	smallestLetters = 14
	largestLetters  = 20
	offersHeight    = 38
)

// leading is a row's height, in the size of its letters.
const leading = 1.36

// An editorPicture is one drawing of an editor.
type editorPicture struct {
	view.Sheet
	*editor
	now *Snapshot

	lines         []string
	editable      int // how many of those
	rows, columns int // that are in view
	height        float32
}

func (e *editor) draw(sheet view.Sheet) {
	p := editorPicture{Sheet: sheet, editor: e, now: e.panel.now, height: sheet.Size.Height}
	p.lines, p.editable = p.now.lines()
	e.buttons = e.buttons[:0]
	if offers := p.offers(); len(offers) > 0 {
		p.height -= offersHeight * p.U
		p.drawOffers(offers)
	}
	p.measure()
	p.scroll()
	p.Fill(sketch.Box{W: p.Size.Width, H: p.height}, p.Colors.Card)
	gap := 0
	if p.now.Placing != "" && e.pointer != nil && e.pointer.Y < p.height {
		gap = e.gapAt(*e.pointer)
	}
	row := 0
	for line := int(e.top) + 1; line <= len(p.lines) && row < p.rows; line++ {
		p.drawLine(line, p.rowBox(row))
		row++
		if line == gap && row < p.rows {
			p.drawOffered(line, p.rowBox(row))
			row++
		}
	}
	if all := float32(len(p.lines)); p.rows < len(p.lines) {
		bar := sketch.Box{X: p.Size.Width - 4*p.U, Y: p.height * float32(int(e.top)) / all, W: 4 * p.U}
		bar.H = max(p.height*float32(p.rows)/all, 4*p.U)
		p.Fill(bar, p.Colors.Faint)
	}
	if e.focused {
		p.Fill(sketch.Box{W: 2 * p.U, H: p.height}, p.Colors.Accent)
	}
}

func (p *editorPicture) offers() []string {
	if e := p.now.Exercise; e != nil && p.isLive() {
		return e.Lines
	}
	return nil
}

// measure chooses the letters' size. In the window that depends on its size alone, so that it stays while one types.
func (p *editorPicture) measure() {
	const usualColumns = 54
	size := max(smallestLetters*p.U, min(p.Size.Width/usualColumns/0.6, largestLetters*p.U))
	if !p.isLive() {
		const gutter = 7 // letters
		longest := typing.Spaced(slices.MaxFunc(p.lines, func(a, b string) int { return len(a) - len(b) }))
		acrossFits := p.Size.Width / float32(len(longest)+gutter) / 0.6
		downFits := p.height / float32(len(p.lines)) / leading
		size = max(12*p.U, min(acrossFits, downFits, largestLetters*p.U))
	}
	p.font = sketch.Font{Size: float32(int(size)), Color: p.Colors.Ink, Mono: true}
	p.pitch = p.font.Size * leading
	letter := p.font.Measure("n").Width
	p.textX = letter*float32(max(len(strconv.Itoa(len(p.lines))), 2)) + 16*p.U
	p.rows = max(int(p.height/p.pitch), 1)
	p.columns = max(int((p.Size.Width-p.textX-6*p.U)/letter), 2)
}

// scroll brings the cursor into view if it has moved, and likewise the line that the run or a mistake is at.
func (p *editorPicture) scroll() {
	b := p.now.Buffer
	now := mark{buffer: b, cursor: b.Cursor(), line: p.now.Moment.Line, hasRun: p.now.HasRun}
	switch {
	case len(p.now.Faulty) > 0:
		now.line = p.now.Faulty[0]
	case p.now.Met && p.now.Exercise != nil && p.now.Exercise.Shows != "":
		now.line = p.editable + p.rows/2
	case p.now.IsOrdinary && (p.now.Playing || p.now.AtEnd):
		now.line = 0 // what the user has written stays in view
	case len(p.now.Mistakes) > 0 && !p.focused:
		now.line = p.now.Mistakes[0].Line
	}
	switch {
	case now.buffer != p.followed.buffer:
		p.top, p.left = 0, 0
		p.reveal(now.line)
	case now.cursor != p.followed.cursor:
		line := b.LineOf(now.cursor)
		p.top = max(min(p.top, float32(line-1)), float32(line-p.rows))
		column := float32(utf8.RuneCountInString(typing.Spaced(b.Text()[b.StartOf(line):now.cursor])))
		p.left = max(min(p.left, column-8), column-float32(p.columns)+2)
	case now.line != p.followed.line:
		p.reveal(now.line)
	}
	if now.hasRun && !p.followed.hasRun {
		p.left = 0
	}
	p.followed = now
	longest := len(slices.MaxFunc(p.lines, func(a, b string) int { return len(a) - len(b) })) * 2
	p.top = max(0, min(p.top, float32(len(p.lines)-p.rows)))
	p.left = max(0, min(p.left, float32(longest)))
}

// reveal scrolls no further from the top than it must to have a line in view, with a few more under it.
func (p *editorPicture) reveal(line int) {
	isInView := line > int(p.top) && line <= int(p.top)+p.rows
	if line > 0 && (!isInView || len(p.now.Faulty) > 0) {
		p.top = float32(line + 3 - p.rows)
	}
}

func (p *editorPicture) rowBox(row int) sketch.Box {
	return sketch.Box{Y: p.pitch * float32(row), W: p.Size.Width, H: p.pitch}
}

// band returns the colour behind a line, or false.
func (p *editorPicture) band(line int) (color.NRGBA, bool) {
	isMistaken := slices.ContainsFunc(p.now.Mistakes, func(e load.Error) bool { return e.Line == line })
	switch {
	case slices.Contains(p.now.Faulty, line) || isMistaken:
		return sketch.Mix(p.Colors.Back, p.Colors.Alarm, 0.28), true
	case p.now.HasRun && line == p.now.Moment.Line && !p.now.AtEnd:
		return sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.26), true
	default:
		return p.Colors.Back, line > p.editable && p.isLive()
	}
}

func (p *editorPicture) drawLine(line int, b sketch.Box) {
	if c, isBanded := p.band(line); isBanded {
		p.Fill(sketch.Box{Y: b.Y, W: b.W, H: min(b.H+1, p.height-b.Y)}, c) // with no seam to the next
	}
	y := b.Centre().Y
	text := p.lines[line-1]
	font := p.font
	if line > p.editable && p.isLive() {
		font.Color = p.Colors.Muted
	}
	if line == p.editable && text == "" && line < len(p.lines) && p.isLive() && !p.now.HasRun {
		p.Text("what follows is given, and cannot be changed", b.W-10*p.U, y, p.Font(12, p.Colors.Muted).Right())
	}
	if line <= p.editable && p.focused {
		p.drawSelection(line, b)
	}
	p.Text(strconv.Itoa(line), p.textX-10*p.U, y, p.font.In(sketch.Mix(p.Colors.Back, p.Colors.Ink, 0.5)).Right())
	p.drawText(text, y, font)
	x := b.W - b.H/2 - 8*p.U
	if line <= p.editable && !p.now.Playing && slices.Contains(p.offers(), strings.TrimSpace(text)) {
		p.drawRemover(line, b)
		x -= b.H
	}
	for _, g := range slices.Backward(p.now.Goroutines) {
		if g.Line == line && x > b.W/2 {
			x -= drawBadge(p.Sheet, g, fyne.NewPos(x, y), b.H*0.48) + 2*p.U
		}
	}
}

func (p *editorPicture) drawText(text string, y float32, font sketch.Font) {
	letters := []rune(typing.Spaced(text))
	letters = letters[min(int(p.left), len(letters)):]
	if len(letters) > p.columns {
		letters = append(letters[:p.columns-1], '…')
	}
	p.GoCode(string(letters), p.textX, y, font)
}

// drawSelection draws a line's part of the selection, and the cursor if that is in it.
func (p *editorPicture) drawSelection(line int, b sketch.Box) {
	buffer, text := p.now.Buffer, p.lines[line-1]
	start := buffer.StartOf(line)
	xOf := func(place int) float32 {
		return max(p.textX, min(p.xOf(text[:max(0, min(place-start, len(text)))]), b.W))
	}
	if from, to := buffer.Selection(); from < to && from <= start+len(text) && to > start {
		width := max(xOf(to)-xOf(from), 4*p.U)
		p.Fill(sketch.Box{X: xOf(from), Y: b.Y, W: width, H: b.H}, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.35))
	}
	if cursor := buffer.Cursor(); cursor >= start && cursor <= start+len(text) {
		p.Fill(sketch.Box{X: xOf(cursor) - p.U, Y: b.Y + p.U, W: 2 * p.U, H: b.H - 2*p.U}, p.Colors.Accent)
	}
}

// drawOffered shows the lines that are being placed, where a click would put them.
func (p *editorPicture) drawOffered(under int, b sketch.Box) {
	p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.3))
	first, _, _ := strings.Cut(p.now.Placing, "\n")
	p.drawText(p.now.Buffer.IndentUnder(under)+first, b.Centre().Y, p.font)
}

// drawRemover gives a line that was placed by a click a cross, which takes it out again.
func (p *editorPicture) drawRemover(line int, row sketch.Box) {
	b := sketch.Box{X: row.W - row.H - 8*p.U, Y: row.Y, W: row.H, H: row.H}
	middle, arm := b.Centre(), 4*p.U
	p.Line(middle.AddXY(-arm, -arm), middle.AddXY(arm, arm), p.Colors.Muted, 1.5*p.U)
	p.Line(middle.AddXY(-arm, arm), middle.AddXY(arm, -arm), p.Colors.Muted, 1.5*p.U)
	remove := func() { p.panel.do.Edit(func(b *typing.Buffer) { b.RemoveLine(line) }) }
	p.buttons = append(p.buttons, button{b, remove})
}

func (p *editorPicture) drawOffers(offers []string) {
	const padding = "__"
	font := sketch.Font{Size: 15 * p.U, Color: p.Colors.Ink, Mono: true}
	font = font.Fit(strings.Join(offers, padding+"_")+padding, p.Size.Width)
	x := float32(0)
	for _, offer := range offers {
		b := sketch.Box{X: x, Y: p.height + 7*p.U, W: font.Measure(offer + padding).Width, H: (offersHeight - 8) * p.U}
		p.Pill(b, sketch.Mix(p.Colors.Back, p.Colors.Ink, 0.19))
		if offer == p.now.Placing {
			p.Outline(b, p.Colors.Accent, 2*p.U)
		}
		p.Text(offer, b.Centre().X, b.Centre().Y, font.Centred())
		p.buttons = append(p.buttons, button{b, func() { p.panel.do.Offer(offer) }})
		x += b.W + font.Measure("_").Width*0.7
	}
}

// colorOf returns a goroutine's: that of its ring, or else one by its number. Main's is grey.
func colorOf(g Goroutine, colors sketch.Palette) color.NRGBA {
	if g.Number == 0 {
		return sketch.Mix(colors.Back, colors.Ink, 0.55)
	}
	return colors.Ring(cmp.Or(int(g.Ring), (g.Number-1)%12+1))
}

// drawBadge draws the sign by which a goroutine is known everywhere, and returns its width.
func drawBadge(p view.Sheet, g Goroutine, at fyne.Position, radius float32) float32 {
	fill := colorOf(g, p.Colors)
	label := strconv.Itoa(g.Number)
	if g.Number == 0 {
		label = "m"
	}
	p.Pill(sketch.Box{X: at.X, Y: at.Y}.Grow(radius), fill)
	font := sketch.Font{Size: radius * 1.35, Color: sketch.On(fill)}.Heavy().Centred()
	p.Text(label, at.X, at.Y, font.Fit(label, 1.7*radius))
	return 2 * radius
}
