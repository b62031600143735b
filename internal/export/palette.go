package export

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// unchanged is the palette's transparent entry.
const unchanged = 0

// paletteSize is the most colours that a GIF can have.
const paletteSize = 256

func pixel(picture *image.NRGBA, at int) color.NRGBA {
	return color.NRGBA{R: picture.Pix[at], G: picture.Pix[at+1], B: picture.Pix[at+2], A: 0xff}
}

// A quantizer maps colours to one fixed palette, with no dithering: flat areas
// stay flat, and compress well.
type quantizer struct {
	palette color.Palette
	nearest map[color.NRGBA]uint8
}

// newQuantizer takes the commonest colours, but only one of any that look alike.
func newQuantizer(counts map[color.NRGBA]int) *quantizer {
	key := func(c color.NRGBA) int { return int(c.R)<<16 | int(c.G)<<8 | int(c.B) }
	q := &quantizer{palette: color.Palette{unchanged: color.NRGBA{}}, nearest: map[color.NRGBA]uint8{}}
	taken := map[int]bool{}
	commonestFirst := func(a, b color.NRGBA) int { return cmp.Or(counts[b]-counts[a], key(a)-key(b)) }
	for _, c := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		alike := key(c) & 0xf8f8f8
		if !taken[alike] && len(q.palette) < paletteSize {
			q.palette = append(q.palette, c)
			taken[alike] = true
		}
	}
	for len(q.palette) < paletteSize { // so that every GIF's header is as long
		q.palette = append(q.palette, q.palette[1])
	}
	return q
}

func (q *quantizer) index(c color.NRGBA) uint8 {
	i, ok := q.nearest[c]
	if !ok {
		i = uint8(1 + q.palette[1:].Index(c))
		q.nearest[c] = i
	}
	return i
}

// difference returns only what has changed from one picture to the next.
func (q *quantizer) difference(previous, picture *image.NRGBA) *image.Paletted {
	whole := image.NewPaletted(picture.Rect, q.palette)
	var changed image.Rectangle
	for i := range whole.Pix {
		if c := pixel(picture, 4*i); previous == nil || c != pixel(previous, 4*i) {
			x, y := i%whole.Stride, i/whole.Stride
			whole.Pix[i] = q.index(c)
			changed = changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	part := image.NewPaletted(changed, q.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		from := whole.PixOffset(changed.Min.X, y)
		to := part.PixOffset(changed.Min.X, y)
		copy(part.Pix[to:to+changed.Dx()], whole.Pix[from:])
	}
	return part
}
