package sketch

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
)

// A Badge is a pill with a short text in its middle, which must fit there.
type Badge struct {
	Text  string
	Font  Font
	Fill  color.NRGBA
	Solid bool    // it is shaded, as a Body is
	Edge  float32 // the width of an outline in the text's colour, if it has one
}

// Badge draws a badge. Where text is drawn as labels, all its parts are one picture.
func (p *Pad) Badge(b Box, badge Badge) {
	b = b.onPixels()
	if labelling && isPlain(badge.Text) {
		p.stamp(b, placedBadge{Badge: badge, start: badge.textStart(b.W, b.H)})
		return
	}
	p.stamp(b, badge.ground())
	if badge.Edge > 0 {
		p.stamp(b, badge.outline())
	}
	p.Text(badge.Text, b.Centre().X, b.Centre().Y, badge.Font.Centred())
}

func (b Badge) ground() pill { return pill{color: b.Fill, round: b.Solid} }

func (b Badge) outline() pill { return pill{color: b.Font.Color, edge: b.Edge} }

// textStart returns where the baseline begins, in a badge of some size.
func (b Badge) textStart(width, height float32) fyne.Position {
	size, baseline := b.Font.extent(b.Text)
	return fyne.NewPos(round((width-size.Width)/2), ceil(round((height-size.Height)/2)+baseline))
}

// A placedBadge is a badge whose text has its place.
type placedBadge struct {
	Badge
	start fyne.Position
}

func (b placedBadge) paint(picture *image.RGBA, scale float32) {
	b.ground().paint(picture, scale)
	if b.Edge > 0 {
		outline := image.NewRGBA(picture.Rect)
		b.outline().paint(outline, scale)
		draw.Draw(picture, picture.Rect, outline, image.Point{}, draw.Over)
	}
	label{b.Text, b.Font}.paintAt(picture, b.start, scale)
}
