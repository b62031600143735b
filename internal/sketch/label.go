package sketch

import (
	"bytes"
	"image"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/render"
	"github.com/go-text/typesetting/font"
)

// Without a graphics card, Fyne's text is the costliest thing to draw: it blends four of its pixels for
// each on the screen, over the whole height of a line. A label is the same letters from the same
// renderer, as a picture that is cut to their height and copied as it is.
type label struct {
	text string
	font Font
}

// labelling is whether plain text is drawn as labels.
var labelling bool

// UseLabels has plain text drawn as pictures from now on. The window asks for that.
// Elsewhere text stays Fyne's own, which a test can read.
func UseLabels() { labelling = true }

// isPlain reports whether the theme's fonts have all of a text, and it keeps within a label.
func isPlain(text string) bool {
	isRare := func(r rune) bool { return (r < ' ' || r > '~') && !strings.ContainsRune("×›…“”’–", r) }
	return text != "" && !strings.ContainsFunc(text, isRare)
}

// rise is how far letters reach over their baseline.
func (f Font) rise() float32 { return ceil(0.8 * f.whole()) }

// box returns the label's place, for a text whose baseline begins at some point.
func (l label) box(start fyne.Position, width float32) Box {
	drop := float32(1)
	if strings.ContainsAny(l.text, "gjpqyJQ,;()[]{}/\\|_@$") {
		drop = ceil(0.27 * l.font.whole())
	}
	return Box{round(start.X), ceil(start.Y) - l.font.rise(), ceil(width) + 1, l.font.rise() + drop}
}

func (l label) paint(picture *image.RGBA, scale float32) {
	l.paintAt(picture, fyne.NewPos(0, l.font.rise()), scale)
}

// paintAt paints the letters with their baseline beginning at some point.
func (l label) paintAt(picture *image.RGBA, start fyne.Position, scale float32) {
	letters := render.Renderer{FontSize: l.font.whole(), PixScale: scale, Color: l.font.Color}
	letters.DrawStringAt(l.text, picture, int(round(start.X*scale)), int(round(start.Y*scale)), faceOf(l.font.style()))
}

// faces are kept by their files, which some styles share.
var faces = map[fyne.Resource]*font.Face{}

func faceOf(style fyne.TextStyle) *font.Face {
	file := theme.DefaultTheme().Font(style)
	if faces[file] == nil {
		faces[file], _ = font.ParseTTF(bytes.NewReader(file.Content())) // it is Fyne's own
	}
	return faces[file]
}

func ceil(f float32) float32 { return float32(math.Ceil(float64(f))) }
