package sketch

import (
	"image"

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
	all  map[impression][]*stamp
	used map[impression]int // in this drawing
}

// spareStamps is how many kinds are kept that are not in use.
const spareStamps = 120

func (s *stamps) restart() {
	if s.all == nil {
		s.all = map[impression][]*stamp{}
		s.used = map[impression]int{}
	}
	if len(s.all) > len(s.used)+spareStamps {
		s.dropSpares()
	}
	clear(s.used)
}

func (s *stamps) dropSpares() {
	for i, copies := range s.all {
		if s.used[i] > 0 {
			continue
		}
		for _, spare := range copies {
			spare.free()
		}
		delete(s.all, i)
	}
}

// stamp draws a motif in a box.
func (p *Pad) stamp(b Box, m motif) {
	s := &p.stamps
	i := impression{m, fyne.NewSize(b.W, b.H)}
	n := s.used[i]
	s.used[i]++
	if n == len(s.all[i]) {
		s.all[i] = append(s.all[i], newStamp(i))
	}
	raster := s.all[i][n].raster
	b.Place(raster)
	p.add(raster)
}

// A stamp is one copy of an impression on the canvas.
type stamp struct {
	impression
	raster  *canvas.Raster
	painted *image.RGBA // the software painter asks for it in every frame
}

func newStamp(i impression) *stamp {
	s := &stamp{impression: i}
	s.raster = &canvas.Raster{Generator: s.generate, ScaleMode: canvas.ImageScalePixels}
	return s
}

func (s *stamp) generate(w, h int) image.Image {
	if s.painted == nil || s.painted.Rect.Size() != image.Pt(w, h) {
		s.painted = image.NewRGBA(image.Rect(0, 0, w, h))
		s.paint(s.painted, float32(w)/s.size.Width)
	}
	return s.painted
}

// free lets go of the pixels. Fyne holds on to a raster for a minute after it was last
// drawn, and in a fast run a minute's words are many megabytes.
func (s *stamp) free() {
	s.painted = nil
	s.raster.Refresh() // this deletes its texture
}
