package view

import (
	"image/color"

	"hanoi/internal/airwaves"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
)

// radioPitch is that of the radio's lines, in units.
const radioPitch = 23

// mostRadioLines is as many as anyone reads.
const mostRadioLines = 4

// Radio shows what has been said, the latest at the top.
func Radio(now Now) View {
	lines := Drawing(func(p Sheet) {
		said := now().Radio
		if len(said) == 0 {
			p.Text("Quiet, until the rings fly.", 0, radioPitch*p.U/2, p.Font(14, p.Colors.Muted))
		}
		rows := min(len(said), int(p.Size.Height/(radioPitch*p.U)+0.1), mostRadioLines)
		for row := range rows {
			line := said[len(said)-1-row]
			text := narrate.RadioLine(line)
			font := p.Font(15, lineColor(line, row, p.Colors))
			p.Text(text, 0, radioPitch*p.U*(float32(row)+0.5), font.Fit(text, p.Size.Width))
		}
	})
	return Column(Heading("Radio, the latest first").Fixed(18), lines.Rest())
}

func lineColor(line airwaves.Line, row int, colors sketch.Palette) color.NRGBA {
	switch {
	case line.Closed.Failed():
		return colors.Alarm
	case line.Closed != "":
		return colors.Accent
	case line.Kind == airwaves.Hold:
		return colors.Hold
	case row > 1:
		return colors.Muted
	default:
		return colors.Ink
	}
}
