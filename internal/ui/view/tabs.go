package view

import "hanoi/internal/sketch"

// Tabs returns a row of names in some size, of which one is underlined. Fyne's own tabs
// would fold into a menu in a narrow place.
func (k Kit) Tabs(names []string, size float32, current func() int, open func(int)) View {
	return k.Clickable(func(p Sheet, mark Mark) {
		bold := p.Font(size, p.Colors.Ink).Heavy().Centred()
		spare := p.Size.Width
		for _, name := range names {
			spare -= bold.Measure(name).Width
		}
		gap := min(spare/float32(len(names)), 28*p.U)
		x := gap / 2
		for i, name := range names {
			font := bold
			width := font.Measure(name).Width
			if i == current() {
				p.Fill(sketch.Box{X: x, Y: p.Size.Height - 3*p.U, W: width, H: 3 * p.U}, p.Colors.Accent)
			} else {
				font.Color = p.Colors.Muted
				font.Bold = false
			}
			p.Text(name, x+width/2, p.Size.Height/2-p.U, font)
			mark(sketch.Box{X: x - gap/2, W: width + gap, H: p.Size.Height}, func() { open(i) })
			x += width + gap
		}
	})
}
