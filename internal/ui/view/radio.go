package view

import (
	"image/color"
	"slices"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// The radio's lengths, in units. It has room for a heading and four lines.
const (
	radioHeading = 16
	radioPitch   = 21
	radioHeight  = radioHeading + gap + 4*radioPitch
)

// newRadio shows what ATC has said, the latest at the top.
func newRadio() View {
	lines := drawing(func(p sheet, s *model.Snapshot) {
		muted := sketch.Font{Size: 13 * p.u, Color: p.colors.Muted}
		y := radioPitch * p.u / 2
		if len(s.Radio) == 0 {
			p.Text("Quiet, until a ring has to hold.", 0, y, muted)
		}
		for _, line := range slices.Backward(s.Radio) {
			if y+radioPitch*p.u/2 > p.size.Height+p.u {
				break
			}
			x := max(p.Text(words.Elapsed(line.Time), 0, y, muted)+8*p.u, 46*p.u)
			font := sketch.Font{Size: 14 * p.u, Color: lineColor(line.Kind, p.colors)}
			p.Text(line.Text, x, y, font.Fit(line.Text, p.size.Width-x))
			y += radioPitch * p.u
		}
	})
	return column(cell{heading("ATC radio, the latest first"), radioHeading}, cell{lines, rest})
}

func lineColor(kind atc.Kind, colors sketch.Palette) color.NRGBA {
	switch kind {
	case atc.Hold:
		return colors.Hold
	case atc.Dispatch, atc.End:
		return colors.Accent
	case "":
		return colors.Muted
	default:
		return colors.Ink
	}
}
