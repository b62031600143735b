package view

import (
	"fmt"
	"image/color"
	"slices"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/sketch"
)

// newRadio shows what ATC has said, the latest at the top.
func newRadio(*Actions) View {
	return drawing(func(p sheet, s *model.Snapshot) {
		if len(s.Radio) == 0 {
			p.Paragraph("The ATC radio is quiet. Once rings fly, it tells who holds, where and for whom.",
				4*p.u, 2*p.u, p.size.Width-8*p.u, sketch.Font{Size: 14 * p.u, Color: p.colors.Muted})
			return
		}
		y := 12 * p.u
		for _, line := range slices.Backward(s.Radio) {
			if y+10*p.u > p.size.Height {
				break
			}
			font := sketch.Font{Size: 15 * p.u, Color: lineColor(line.Kind, p.colors)}
			text := fmt.Sprintf("%.1f  %s", line.Time.Seconds(), line.Text)
			p.Text(text, 4*p.u, y, font.Fit(text, p.size.Width))
			y += 32 * p.u
		}
	})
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
