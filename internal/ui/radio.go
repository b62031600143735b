package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/sketch"
)

// radioPage shows what ATC has said, the latest at the top.
func radioPage(w *window) fyne.CanvasObject {
	return w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u, lines := unit(), w.session.Radio()
		if len(lines) == 0 {
			pad.Paragraph("The ATC radio is quiet. Once rings fly, it tells who holds, where and for whom.",
				4*u, 2*u, size.Width-8*u, sketch.Font{Size: 14 * u, Color: colors.Muted})
			return
		}
		clock := sketch.Font{Size: 12 * u, Color: colors.Muted, Align: fyne.TextAlignTrailing}
		x, y := 34*u, 12*u
		for _, line := range slices.Backward(lines) {
			if y+10*u > size.Height {
				break
			}
			font := sketch.Font{Size: 15 * u, Color: colors.Ink}
			switch line.Kind {
			case atc.Hold:
				font.Color = colors.Hold
			case atc.Dispatch, atc.End:
				font.Color = colors.Accent
			case "":
				font.Color = colors.Muted
			default:
			}
			stamp := fmt.Sprintf("%.1f", line.Time.Seconds())
			pad.Text(stamp, x, y+u, clock.Fit(stamp, x+6*u))
			pad.Text(line.Text, x+8*u, y, font.Fit(line.Text, size.Width-x-4*u))
			y += 28 * u
		}
	})
}
