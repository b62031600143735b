package control

import (
	"fmt"
	"image/color"
	"reflect"
	"strconv"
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

// Prose is Fyne's rich text in a box of a given size. It wraps, and gets smaller
// if it would not fit. Its words are never taken for markup.
type Prose struct {
	widget.BaseWidget
	write   func(sketch.Palette) []Paragraph
	centred bool

	rich  *widget.RichText
	shown proseState
}

// proseState is all that the rich text was made from.
type proseState struct {
	paragraphs []Paragraph
	size       fyne.Size
	unit       float32
}

// NewProse returns prose that asks for its words whenever it is refreshed.
func NewProse(centred bool, write func(sketch.Palette) []Paragraph) *Prose {
	p := &Prose{write: write, centred: centred, rich: widget.NewRichText()}
	p.rich.Wrapping = fyne.TextWrapWord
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
func (p *Prose) CreateRenderer() fyne.WidgetRenderer { return proseRenderer{p} }

type proseRenderer struct{ prose *Prose }

func (r proseRenderer) Destroy()                     {}
func (r proseRenderer) Layout(fyne.Size)             { r.prose.update() }
func (r proseRenderer) Refresh()                     { r.prose.update() }
func (r proseRenderer) MinSize() fyne.Size           { return fyne.NewSize(1, 1) }
func (r proseRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.prose.rich} }

// update sets the text again, but only if something has changed: that is slow, and repaints.
func (p *Prose) update() {
	now := proseState{size: p.Size(), unit: Unit()}
	for _, paragraph := range p.write(sketch.Colors(p)) {
		if paragraph.text() != "" {
			now.paragraphs = append(now.paragraphs, paragraph)
		}
	}
	if now.size.Width < 2 || reflect.DeepEqual(now, p.shown) {
		return
	}
	p.shown = now

	const smallest = 0.5
	scale := now.unit
	for now.height(scale) > now.size.Height && scale > smallest*now.unit {
		scale *= 0.95
	}
	p.rich.Segments = p.segments(scale)
	padding := theme.InnerPadding() // the rich text keeps this much free all round
	box := sketch.Box{W: now.size.Width, H: now.height(scale)}
	if p.centred {
		box.Y = max(0, now.size.Height-box.H) / 2
	}
	box.Grow(padding).Place(p.rich)
	p.rich.Refresh()
}

// height returns how much room the paragraphs take at some scale.
func (s proseState) height(scale float32) (height float32) {
	for i, paragraph := range s.paragraphs {
		font := sketch.Font{Size: paragraph.Size * scale, Bold: paragraph.Bold}
		lines := font.Wrap(paragraph.text(), s.size.Width-font.Size) // spans can wrap a little earlier
		height += float32(len(lines)) * font.Measure("M").Height
		if i > 0 {
			height += theme.LineSpacing()
		}
	}
	return height
}

func (p *Prose) segments(scale float32) (all []widget.RichTextSegment) {
	for _, paragraph := range p.shown.paragraphs {
		for i, span := range paragraph.Spans {
			style := widget.RichTextStyle{
				ColorName: colorName(span.Color),
				SizeName:  sizeName(paragraph.Size * scale),
				TextStyle: fyne.TextStyle{Bold: paragraph.Bold},
				Inline:    i < len(paragraph.Spans)-1,
			}
			if p.centred {
				style.Alignment = fyne.TextAlignCenter
			}
			all = append(all, &widget.TextSegment{Text: span.Text, Style: style})
		}
	}
	return all
}

// Rich text takes its colours and sizes from the theme, by name. These names spell
// out their values, and Theme reads them back.

func colorName(c color.NRGBA) fyne.ThemeColorName {
	return fyne.ThemeColorName(fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
}

func parseColorName(name fyne.ThemeColorName) (c color.NRGBA, literal bool) {
	digits, literal := strings.CutPrefix(string(name), "#")
	if !literal {
		return c, false
	}
	value, _ := strconv.ParseUint(digits, 16, 32) // colorName made it
	return sketch.RGB(uint32(value)), true
}

func sizeName(size float32) fyne.ThemeSizeName {
	return fyne.ThemeSizeName("=" + strconv.Itoa(int(size)))
}

func parseSizeName(name fyne.ThemeSizeName) (size float32, literal bool) {
	digits, literal := strings.CutPrefix(string(name), "=")
	if !literal {
		return 0, false
	}
	value, _ := strconv.Atoi(digits) // sizeName made it
	return float32(value), true
}
