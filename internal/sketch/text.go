package sketch

import (
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// A Font is how text is set.
type Font struct {
	Size       float32
	Color      color.NRGBA
	Bold, Mono bool
	Align      fyne.TextAlign
}

func (f Font) style() fyne.TextStyle { return fyne.TextStyle{Bold: f.Bold, Monospace: f.Mono} }

// Measure returns the size of a text. Sizes are whole, since Fyne keeps a
// texture for each.
func (f Font) Measure(s string) fyne.Size {
	size, _ := f.extent(s)
	return size
}

// extent returns the size of a text, and how far its baseline is below its top.
func (f Font) extent(s string) (size fyne.Size, baseline float32) {
	// Unless it is given a font, Fyne loads 6 MB of others for each style, in case a letter
	// is missing. Its own widgets need that for ordinary text, but plain code can do without.
	var only fyne.Resource
	if f.Mono && labelling && (s == "" || isPlain(s)) {
		only = theme.DefaultTextMonospaceFont()
	}
	return fyne.CurrentApp().Driver().RenderedTextSize(s, f.whole(), f.style(), only)
}

func (f Font) whole() float32 { return max(1, float32(int(f.Size))) }

// Fit returns the font, made smaller if the text would be wider than a width.
func (f Font) Fit(s string, width float32) Font {
	if w := f.Measure(s).Width; w > width {
		f.Size = f.whole() * width / w
	}
	return f
}

// Text draws one line, aligned on x and centred on y, and returns its width.
func (p *Pad) Text(s string, x, y float32, f Font) float32 {
	size, baseline := f.extent(s)
	switch f.Align {
	case fyne.TextAlignCenter:
		x -= size.Width / 2
	case fyne.TextAlignTrailing:
		x -= size.Width
	default:
	}
	top := y - size.Height/2
	if labelling && isPlain(s) {
		l := label{s, f}
		p.stamp(l.box(fyne.NewPos(x, round(top)+baseline), size.Width), l)
		return size.Width
	}
	t := p.texts.next()
	set(p, &t.Text, s)
	set(p, &t.TextSize, f.whole())
	set(p, &t.TextStyle, f.style())
	p.paint(&t.Color, f.Color)
	Box{x, top, size.Width, size.Height}.Place(t)
	p.add(t)
	return size.Width
}

// Wrap breaks a text into lines that fit a width: at spaces, which it leaves out there, or else within a word.
func (f Font) Wrap(s string, width float32) (lines []string) {
	for f.Measure(s).Width > width {
		end := f.lineEnd(s, width)
		lines = append(lines, strings.TrimRight(s[:end], " "))
		s = strings.TrimLeft(s[end:], " ")
	}
	if s == "" && len(lines) > 0 {
		return lines
	}
	return append(lines, s)
}

// lineEnd returns where the first line of a text ends. That has one letter at least.
func (f Font) lineEnd(s string, width float32) (end int) {
	for _, breaksAt := range []func(rune) bool{func(r rune) bool { return r == ' ' }, unicode.IsPrint} {
		for i, r := range s {
			if i > 0 && breaksAt(r) {
				if f.Measure(s[:i]).Width > width {
					break
				}
				end = i
			}
		}
		if end > 0 {
			return end
		}
	}
	_, first := utf8.DecodeRuneInString(s)
	return first
}

// Leading returns the distance from one line to the next.
func (f Font) Leading() float32 { return 1.35 * f.whole() }

// Paragraph draws wrapped text below a height, and returns the height below it.
func (p *Pad) Paragraph(s string, x, top, width float32, f Font) float32 {
	for _, line := range f.Wrap(s, width) {
		p.Text(line, x, top+f.Leading()/2, f)
		top += f.Leading()
	}
	return top
}

// Heavy returns the font in bold.
func (f Font) Heavy() Font {
	f.Bold = true
	return f
}

// Centred returns the font with its text centred on x.
func (f Font) Centred() Font {
	f.Align = fyne.TextAlignCenter
	return f
}

// Right returns the font with its text ending at x.
func (f Font) Right() Font {
	f.Align = fyne.TextAlignTrailing
	return f
}

// In returns the font in another colour.
func (f Font) In(c color.NRGBA) Font {
	f.Color = c
	return f
}
