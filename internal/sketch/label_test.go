package sketch

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

type board struct {
	widget.BaseWidget
	draw func(*Pad, fyne.Size)
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return NewPad(b, b.draw) }

func capture(scale float32, withLabels bool, draw func(*Pad)) image.Image {
	labelling = withLabels
	defer func() { labelling = false }()
	b := &board{draw: func(p *Pad, _ fyne.Size) { draw(p) }}
	b.ExtendBaseWidget(b)
	c := software.NewTransparentCanvas()
	c.SetPadded(false)
	c.SetScale(scale)
	c.SetContent(b)
	c.Resize(fyne.NewSize(120, 60))
	return c.Capture()
}

// ink returns where a text is on a canvas, and how much of it there is.
func ink(text string, f Font, scale float32, asLabel bool) (bounds image.Rectangle, amount float64) {
	picture := capture(scale, asLabel, func(p *Pad) { p.Text(text, 10, 30, f) })
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			_, _, _, alpha := picture.At(x, y).RGBA()
			amount += float64(alpha) / 0xffff
			if alpha > 0x4000 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds, amount
}

func TestALabelLooksLikeFynesText(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.DefaultTheme())
	white := color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	for _, f := range []Font{{Size: 13}, {Size: 22, Bold: true}, {Size: 19, Mono: true}} {
		f.Color = white
		for r := range rune(0x2100) {
			text := string([]rune{r, 'x', r})
			if !isPlain(text) {
				continue
			}
			scale := []float32{1, 1.5, 2}[r%3]
			got, gotAmount := ink(text, f, scale, true)
			want, wantAmount := ink(text, f, scale, false)
			if !got.In(want.Inset(-2)) || !want.In(got.Inset(-2)) || gotAmount < 0.96*wantAmount {
				t.Errorf("%q, %v at %v: %.0f in %v, want %.0f in %v", text, f.Size, scale, gotAmount, got, wantAmount, want)
			}
		}
	}
}

func TestABadgeInOnePictureLooksLikeItsParts(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.DefaultTheme())
	box := Box{X: 10, Y: 10, W: 90, H: 24}
	badge := Badge{Text: "go 12", Font: Font{Size: 14, Color: RGB(0xffffff), Bold: true}, Fill: RGB(0x204080), Edge: 2}
	got := capture(1, true, func(p *Pad) { p.Badge(box, badge) })
	want := capture(1, true, func(p *Pad) {
		p.Pill(box, badge.Fill)
		p.Outline(box, badge.Font.Color, badge.Edge)
		p.Text(badge.Text, box.Centre().X, box.Centre().Y, badge.Font.Centred())
	})
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			gotRed, _, _, _ := got.At(x, y).RGBA()
			wantRed, _, _, _ := want.At(x, y).RGBA()
			if max(gotRed, wantRed)-min(gotRed, wantRed) > 0x400 {
				t.Fatalf("pixel %d, %d is %v, want %v", x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
}

func TestWrappingLosesOnlySpacesAndFits(t *testing.T) {
	test.NewTempApp(t)
	f := Font{Size: 14}
	long := "a few  short words, and " + strings.Repeat("é", 40) + " more"
	for _, text := range []string{"", "one", long, "ends in a space "} {
		for _, width := range []float32{0, 30, 100, 1000} {
			lines := f.Wrap(text, width)
			tooWide := func(line string) bool { return width > 0 && f.Measure(line).Width > width }
			letters := func(s string) string { return strings.ReplaceAll(s, " ", "") }
			if letters(strings.Join(lines, "")) != letters(text) || slices.ContainsFunc(lines, tooWide) {
				t.Errorf("%q in %v: got %q", text, width, lines)
			}
		}
	}
}

func TestPlainCodeMeasuresTheSameWithoutTheOtherFonts(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.DefaultTheme())
	labelling = true
	defer func() { labelling = false }()
	for _, f := range []Font{{Size: 13, Mono: true}, {Size: 20, Mono: true, Bold: true}} {
		for _, text := range []string{"", " ", "move(n - 1, a, c) × “b”…", "名前"} {
			if got, want := f.Measure(text), fyne.MeasureText(text, f.Size, f.style()); got != want {
				t.Errorf("%q at %v: got %v, want %v", text, f.Size, got, want)
			}
		}
	}
}
