package export

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
	"time"
)

const (
	centisecond = 10 * time.Millisecond // a GIF's unit of time
	openingRest = 60                    // centiseconds on the first frame
	closingRest = 200                   // and on the last
	unchanged   = 0                     // the palette's transparent entry
)

func (j *Job) writeGIF(ctx context.Context, out io.Writer) error {
	camera, frames := j.camera(1), j.frames
	draw := func(i int) *image.NRGBA { return camera(j.scene(&frames[i])) }

	const samples = 8
	counts := map[color.NRGBA]int{}
	for i := range samples + 1 {
		picture := draw(i * (len(frames) - 1) / samples)
		for at := 0; at < len(picture.Pix); at += 4 {
			counts[pixel(picture, at)]++
		}
	}
	q := newQuantizer(counts)

	var film gif.GIF
	var previous *image.NRGBA
	for i := range frames {
		if err := ctx.Err(); err != nil {
			return err
		}
		delay := closingRest
		if i < len(frames)-1 {
			delay = max(2, int(frames[i+1].Time/centisecond-frames[i].Time/centisecond))
		}
		picture := draw(i)
		film.Image, film.Delay = append(film.Image, q.difference(previous, picture)), append(film.Delay, delay)
		film.Disposal, previous = append(film.Disposal, gif.DisposalNone), picture
		j.Progress(float64(i+1) / float64(len(frames)))
	}
	film.Delay[0] += openingRest
	film.Config = image.Config{ColorModel: q.palette, Width: previous.Rect.Dx(), Height: previous.Rect.Dy()}
	return gif.EncodeAll(out, &film)
}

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
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.NRGBA) int {
		return cmp.Or(counts[b]-counts[a], key(a)-key(b))
	}) {
		if alike := key(c) & 0xf8f8f8; !taken[alike] && len(q.palette) < 256 {
			q.palette, taken[alike] = append(q.palette, c), true
		}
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
			whole.Pix[i], changed = q.index(c), changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	part := image.NewPaletted(changed, q.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		copy(part.Pix[part.PixOffset(changed.Min.X, y):][:changed.Dx()], whole.Pix[whole.PixOffset(changed.Min.X, y):])
	}
	return part
}
