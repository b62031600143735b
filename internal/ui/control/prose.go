package control

import (
	"image/color"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// A Paragraph is some words in one size. Its spans may differ in colour.
type Paragraph struct {
	Spans []Span
	Size  float32 // in units
	Bold  bool
}

// A Span is words in one colour.
type Span struct {
	Text  string
	Color color.NRGBA
}

func (p Paragraph) text() (all string) {
	for _, s := range p.Spans {
		all += s.Text
	}
	return all
}

// Prose is some paragraphs in a box of a given size. It wraps, and gets smaller
// if it would not fit. Its words are never taken for markup.
type Prose struct {
	widget.BaseWidget
	write   func(sketch.Palette) []Paragraph
	centred bool

	shown  proseState
	pieces []piece
}

// proseState is all that the pieces were made from.
type proseState struct {
	paragraphs []Paragraph
	size       fyne.Size
	unit       float32
}

// A piece is the part of a span that is on one line.
type piece struct {
	text string
	at   fyne.Position // of the middle of its left edge
	font sketch.Font
}

// NewProse returns prose that asks for its words whenever it is refreshed.
func NewProse(centred bool, write func(sketch.Palette) []Paragraph) *Prose {
	p := &Prose{write: write, centred: centred}
	p.ExtendBaseWidget(p)
	return p
}

// AccessibilityLabel implements fyne.Accessible.
func (p *Prose) AccessibilityLabel() string {
	var lines []string
	for _, paragraph := range p.shown.paragraphs {
		lines = append(lines, paragraph.text())
	}
	return strings.Join(lines, "\n")
}

// AccessibilityRole implements fyne.Accessible.
func (*Prose) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (p *Prose) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewPad(p, func(pad *sketch.Pad, size fyne.Size) {
		p.update(size)
		for _, piece := range p.pieces {
			pad.Text(piece.text, piece.at.X, piece.at.Y, piece.font)
		}
	})
}

// update sets the text again, if something has changed.
func (p *Prose) update(size fyne.Size) {
	now := proseState{size: size, unit: Unit()}
	for _, paragraph := range p.write(sketch.Colors(p)) {
		if paragraph.text() != "" {
			now.paragraphs = append(now.paragraphs, paragraph)
		}
	}
	if reflect.DeepEqual(now, p.shown) {
		return
	}
	p.shown = now

	const smallest = 0.5
	scale := now.unit
	height := p.set(scale, 0)
	for height > size.Height && scale > smallest*now.unit {
		scale *= 0.95
		height = p.set(scale, 0)
	}
	if p.centred {
		p.set(scale, max(0, size.Height-height)/2)
	}
}

// set makes the pieces at some scale, from some height down, and returns where they end.
func (p *Prose) set(scale, top float32) (bottom float32) {
	p.pieces = nil
	for i, paragraph := range p.shown.paragraphs {
		if i > 0 {
			top += theme.LineSpacing()
		}
		font := sketch.Font{Size: paragraph.Size * scale, Bold: paragraph.Bold}
		leading := font.Measure("M").Height
		rest := slices.Clone(paragraph.Spans)
		for _, line := range font.Wrap(paragraph.text(), p.shown.size.Width) {
			at := fyne.NewPos(0, top+leading/2)
			if p.centred {
				at.X = (p.shown.size.Width - font.Measure(line).Width) / 2
			}
			rest = p.setLine(line, rest, at, font)
			top += leading
		}
	}
	return top
}

// setLine makes the pieces of a line, which is the beginning of some spans, and returns what is left of those.
func (p *Prose) setLine(line string, spans []Span, at fyne.Position, font sketch.Font) []Span {
	for len(spans) > 0 && line != "" {
		span := &spans[0]
		if !strings.HasPrefix(line, " ") {
			span.Text = strings.TrimLeft(span.Text, " ") // the line before has ended there
		}
		text := line[:min(len(line), len(span.Text))]
		line = line[len(text):]
		span.Text = span.Text[len(text):]
		p.pieces = append(p.pieces, piece{text, at, font.In(span.Color)})
		at.X += font.Measure(text).Width
		if span.Text == "" {
			spans = spans[1:]
		}
	}
	return spans
}
