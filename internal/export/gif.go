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
	c := newCamera(j, defaultGIF)
	q, err := j.choosePalette(ctx, c)
	if err != nil {
		return err
	}
	var film gif.GIF
	var previous *image.NRGBA
	for i := range j.shots {
		picture, err := c.draw(ctx, j.shots[i])
		if err != nil {
			return err
		}
		film.Image = append(film.Image, q.difference(previous, picture))
		film.Delay = append(film.Delay, j.delay(i))
		film.Disposal = append(film.Disposal, gif.DisposalNone)
		previous = picture
		j.Progress(float64(i+1) / float64(len(j.shots)))
	}
	film.Delay[0] += openingRest
	film.Config = image.Config{ColorModel: q.palette, Width: previous.Rect.Dx(), Height: previous.Rect.Dy()}
	return gif.EncodeAll(out, &film)
}

// choosePalette counts the colours in a few frames, from the first to the last.
func (j *Job) choosePalette(ctx context.Context, c *camera) (*quantizer, error) {
	const gaps = 8
	counts := map[color.NRGBA]int{}
	for i := range gaps + 1 {
		picture, err := c.draw(ctx, j.shots[i*(len(j.shots)-1)/gaps])
		if err != nil {
			return nil, err
		}
		for at := 0; at < len(picture.Pix); at += 4 {
			counts[pixel(picture, at)]++
		}
	}
	return newQuantizer(counts), nil
}

// delay returns for how many centiseconds a frame is shown.
func (j *Job) delay(i int) int {
	if i == len(j.shots)-1 {
		return closingRest
	}
	const shortest = 2 // browsers slow down anything shorter
	return max(shortest, int(j.times[i+1]/centisecond-j.times[i]/centisecond))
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
	commonestFirst := func(a, b color.NRGBA) int { return cmp.Or(counts[b]-counts[a], key(a)-key(b)) }
	for _, c := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		alike := key(c) & 0xf8f8f8
		if !taken[alike] && len(q.palette) < 256 {
			q.palette = append(q.palette, c)
			taken[alike] = true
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
