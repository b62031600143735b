package sketch

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// A Palette is the theme's colours, in the roles that drawings give them.
type Palette struct {
	Back, Ink, Muted, Faint, Rule color.NRGBA
	Card                          color.NRGBA // a little off the background
	Accent                        color.NRGBA
	Hold                          color.NRGBA // amber, for holds, and for a call that was told the wrong thing
	Good, Keyword                 color.NRGBA
	Alarm                         color.NRGBA
	Dark                          bool
}

// Colors returns the palette of a widget's theme.
func Colors(w fyne.Widget) Palette {
	return ColorsOf(theme.CurrentForWidget(w), fyne.CurrentApp().Settings().ThemeVariant())
}

// ColorsOf returns the palette of a theme, given the system's variant.
func ColorsOf(t fyne.Theme, system fyne.ThemeVariant) Palette {
	get := func(name fyne.ThemeColorName) color.NRGBA {
		return color.NRGBAModel.Convert(t.Color(name, system)).(color.NRGBA)
	}
	p := Palette{
		Back:   get(theme.ColorNameBackground),
		Ink:    get(theme.ColorNameForeground),
		Accent: get(theme.ColorNamePrimary),
		Hold:   get(theme.ColorNameWarning),
		Alarm:  get(theme.ColorNameError),
	}
	p.Muted = Mix(p.Back, p.Ink, 0.72)
	p.Faint = Mix(p.Back, p.Ink, 0.32)
	p.Rule = Mix(p.Back, p.Ink, 0.15)
	p.Card = Mix(p.Back, p.Ink, 0.07)
	p.Dark = !Light(p.Back)
	p.Good, p.Keyword = RGB(0x15753a), RGB(0x7437b8)
	if p.Dark {
		p.Good, p.Keyword = RGB(0x6fdf9a), RGB(0xc8a6ff)
	}
	return p
}

// Mix returns the colour that lies a share of the way from a to b.
func Mix(a, b color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Over returns what is seen where a colour that may be translucent lies on a solid one.
func Over(solid, top color.NRGBA) color.NRGBA {
	share := float32(top.A) / 0xff
	top.A = 0xff
	return Mix(solid, top, share)
}

// Fade returns a colour with only a share of its opacity.
func Fade(c color.NRGBA, share float32) color.NRGBA {
	c.A = uint8(float32(c.A) * max(0, min(share, 1)))
	return c
}

// The rings' colours. Each differs from the next in hue, and in grey by being
// lighter or darker. None is amber or red, which are for holds and failures.
var (
	ringsByNight = [...]uint32{0xc8f7a0, 0x2fbf9f, 0xa5d6ff, 0x9d82f5, 0xffbfe2, 0x4a92f2}
	ringsByDay   = [...]uint32{0x86c94e, 0x0b7567, 0x62b5f5, 0x6a3fc8, 0xf08cc2, 0x2456b8}
)

// Ring returns the colour of a ring, counted from 1.
func (p Palette) Ring(r int) color.NRGBA {
	if p.Dark {
		return RGB(ringsByNight[(r-1)%len(ringsByNight)])
	}
	return RGB(ringsByDay[(r-1)%len(ringsByDay)])
}

// RingText returns a ring's colour, moved towards the ink until it can be read as text.
func (p Palette) RingText(r int) color.NRGBA {
	c := p.Ring(r)
	for range 20 {
		if Contrast(c, p.Card) >= ReadableContrast {
			break
		}
		c = Mix(c, p.Ink, 0.1)
	}
	return c
}

// ReadableContrast is the least that text should have against its background.
const ReadableContrast = 4.5

// Contrast returns the ratio that the WCAG define, from 1 to 21.
func Contrast(a, b color.NRGBA) float64 {
	x, y := luminance(a), luminance(b)
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}

func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		share := float64(channel) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Light reports whether dark text reads better on a colour than white does.
func Light(c color.NRGBA) bool { return Grey(c) > 120 }

// Grey returns how light a colour looks, from 0 to 255.
func Grey(c color.NRGBA) float32 { return 0.3*float32(c.R) + 0.59*float32(c.G) + 0.11*float32(c.B) }

// On returns the colour for text on a fill.
func On(fill color.NRGBA) color.NRGBA {
	if Light(fill) {
		return RGB(0x0b1220)
	}
	return RGB(0xffffff)
}

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
