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
		y := 12 * u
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
			text := fmt.Sprintf("%.1f  %s", line.Time.Seconds(), line.Text)
			pad.Text(text, 4*u, y, font.Fit(text, size.Width))
			y += 32 * u
		}
	})
}
