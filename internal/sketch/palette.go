package sketch

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// A Palette is the theme's colours, in the roles that drawings give them.
type Palette struct {
	Back, Ink, Muted, Faint, Rule color.NRGBA
	Accent                        color.NRGBA
	Hold                          color.NRGBA // amber, for nothing but holds
	Alarm                         color.NRGBA
	Dark                          bool
}

// Colors returns the palette of a widget's theme.
func Colors(w fyne.Widget) Palette {
	get := func(name fyne.ThemeColorName) color.NRGBA {
		return color.NRGBAModel.Convert(theme.ColorForWidget(name, w)).(color.NRGBA)
	}
	p := Palette{
		Back:   get(theme.ColorNameBackground),
		Ink:    get(theme.ColorNameForeground),
		Accent: get(theme.ColorNamePrimary),
		Hold:   get(theme.ColorNameWarning),
		Alarm:  get(theme.ColorNameError),
	}
	p.Muted = Mix(p.Back, p.Ink, 0.68)
	p.Faint = Mix(p.Back, p.Ink, 0.32)
	p.Rule = Mix(p.Back, p.Ink, 0.15)
	p.Dark = !Light(p.Back)
	return p
}

// Mix returns the colour that lies a share of the way from a to b.
func Mix(a, b color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Light reports whether dark text reads better on a colour than white does.
func Light(c color.NRGBA) bool { return 0.3*float32(c.R)+0.59*float32(c.G)+0.11*float32(c.B) > 128 }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
