package sketch

import (
	"image"
	"maps"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// A motif is a small thing that is drawn again and again, such as a pill or a label. It can be compared with ==.
type motif interface {
	paint(picture *image.RGBA, scale float32)
}

// An impression is a motif in one size.
type impression struct {
	motif
	size fyne.Size
}

// stamps keeps the pictures of motifs by what they show, so none is painted again
// because another has come or gone before it.
type stamps struct {
	all  map[impression][]*canvas.Raster
	used map[impression]int // in this drawing
}

// spareStamps is how many kinds are kept that are not in use.
const spareStamps = 120

func (s *stamps) restart() {
	if s.all == nil {
		s.all = map[impression][]*canvas.Raster{}
		s.used = map[impression]int{}
	}
	if len(s.all) > len(s.used)+spareStamps {
		maps.DeleteFunc(s.all, func(i impression, _ []*canvas.Raster) bool { return s.used[i] == 0 })
	}
	clear(s.used)
}

// stamp draws a motif in a box.
func (p *Pad) stamp(b Box, m motif) {
	s := &p.stamps
	i := impression{m, fyne.NewSize(b.W, b.H)}
	n := s.used[i]
	s.used[i]++
	if n == len(s.all[i]) {
		s.all[i] = append(s.all[i], i.newRaster())
	}
	raster := s.all[i][n]
	b.Place(raster)
	p.add(raster)
}

func (i impression) newRaster() *canvas.Raster {
	var painted *image.RGBA // the software painter asks for it in every frame
	generate := func(w, h int) image.Image {
		if painted == nil || painted.Rect.Size() != image.Pt(w, h) {
			painted = image.NewRGBA(image.Rect(0, 0, w, h))
			i.paint(painted, float32(w)/i.size.Width)
		}
		return painted
	}
	return &canvas.Raster{Generator: generate, ScaleMode: canvas.ImageScalePixels}
}
