package trace

import (
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"

	"fyne.io/fyne/v2"
)

// A scroll says which of some rows are in view. It keeps one of them there, and the wheel moves it.
type scroll struct {
	above    float32 // how many rows are out of view at the top
	followed int     // the row that was last brought into view
}

func (s *scroll) turn(e *fyne.ScrollEvent) {
	const wheelPerRow = 10
	s.above -= e.Scrolled.DY / wheelPerRow
}

// first returns how many rows are out of view at the top. If the row to follow, counted
// from 1, has changed and is at an edge or beyond, it is first brought to the middle.
func (s *scroll) first(follow, shown, all int) int {
	above := int(s.above)
	if follow != s.followed && follow > 0 && (follow <= above+1 || follow >= above+shown) {
		s.above = float32(follow - 1 - shown/2)
	}
	s.followed = follow
	s.above = max(0, min(s.above, float32(all-shown)))
	return int(s.above)
}

// drawBar shows which part is in view, unless all is.
func (s *scroll) drawBar(p view.Sheet, height float32, shown, all int) {
	if shown < all {
		row := height / float32(all)
		bar := sketch.Box{
			X: p.Size.Width - 4*p.U,
			Y: row * float32(int(s.above)),
			W: 4 * p.U,
			H: max(row*float32(shown), 4*p.U),
		}
		p.Fill(bar, p.Colors.Faint)
	}
}
