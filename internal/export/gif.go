package export

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"time"

	"hanoi/flight"
	"hanoi/internal/activity"
)

const (
	centisecond = 10 * time.Millisecond // a GIF's unit of time
	frameTime   = 2 * flight.Tick
	openingRest = 60  // centiseconds on the first frame
	closingRest = 200 // and on the last
)

func nextFrame(flyer activity.Tabbed) {
	for range frameTime / flight.Tick {
		flyer.Tick(flight.Tick)
	}
}

// countFrames flies the run, and keeps nothing of it but its length.
func (j *Job) countFrames() error {
	flyer := j.takeOff()
	defer flyer.Close()
	for j.frames = 1; flyer.Moving(); j.frames++ {
		if time.Duration(j.frames-1)*frameTime >= longestGIF && flyer.Look().Mode.Moving() {
			return ErrTooLong
		}
		nextFrame(flyer)
	}
	return nil
}

// film flies the run once more, and draws the frames that are wanted.
func (j *Job) film(
	ctx context.Context, wanted func(frame int) bool, use func(frame int, picture *image.NRGBA) error,
) error {
	flyer := j.takeOff()
	defer flyer.Close()
	c := &camera{job: j, size: cmp.Or(j.Size, defaultGIF), setUp: j.subject(flyer)}
	for frame := range j.frames {
		if wanted(frame) {
			picture, err := c.draw(ctx)
			if err != nil {
				return err
			}
			if err := use(frame, picture); err != nil {
				return err
			}
		}
		nextFrame(flyer)
	}
	return nil
}

// writeGIF writes each frame as soon as it is drawn, so its memory does not grow with the run.
func (j *Job) writeGIF(ctx context.Context, out io.Writer) error {
	q, err := j.choosePalette(ctx)
	if err != nil {
		return err
	}
	w := &gifWriter{out: out, palette: q.palette, size: cmp.Or(j.Size, defaultGIF)}
	var previous *image.NRGBA
	err = j.film(ctx, func(int) bool { return true }, func(frame int, picture *image.NRGBA) error {
		change := q.difference(previous, picture)
		previous = picture
		j.Progress(float64(frame+1) / float64(j.frames))
		return w.add(change, j.delay(frame))
	})
	return cmp.Or(err, w.finish())
}

// choosePalette counts the colours in a few frames, from the first to the last.
func (j *Job) choosePalette(ctx context.Context) (*quantizer, error) {
	const gaps = 8
	isSample := func(frame int) bool { return frame%max(j.frames/gaps, 1) == 0 || frame == j.frames-1 }
	counts := map[color.NRGBA]int{}
	err := j.film(ctx, isSample, func(_ int, picture *image.NRGBA) error {
		for at := 0; at < len(picture.Pix); at += 4 {
			counts[pixel(picture, at)]++
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return newQuantizer(counts), nil
}

// delay returns for how many centiseconds a frame is shown.
func (j *Job) delay(frame int) int {
	begins := func(frame int) int { return int(time.Duration(frame) * frameTime / centisecond) }
	switch frame {
	case j.frames - 1:
		return closingRest
	case 0:
		return openingRest
	default:
		return begins(frame+1) - begins(frame)
	}
}

// A gifWriter writes a GIF one frame at a time. Package gif can only encode a whole one, so each
// frame is encoded as a GIF of its own, and cut out from between that one's header and trailer.
type gifWriter struct {
	out     io.Writer
	palette color.Palette
	size    Size
	begun   bool
}

// The parts of a GIF that are no frames.
const (
	gifHeaderSize = 13 + 3*paletteSize
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00" // for ever
	gifTrailer    = "\x3b"
)

func (w *gifWriter) add(frame *image.Paletted, delay int) error {
	var single bytes.Buffer
	err := gif.EncodeAll(&single, &gif.GIF{
		Image:    []*image.Paletted{frame},
		Delay:    []int{delay},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: w.palette, Width: w.size.Width, Height: w.size.Height},
	})
	if err != nil {
		return err
	}
	header, body := single.Bytes()[:gifHeaderSize], single.Bytes()[gifHeaderSize:single.Len()-len(gifTrailer)]
	if !w.begun {
		w.begun = true
		body = slices.Concat(header, []byte(gifLoop), body)
	}
	_, err = w.out.Write(body)
	return err
}

func (w *gifWriter) finish() error {
	_, err := io.WriteString(w.out, gifTrailer)
	return err
}
