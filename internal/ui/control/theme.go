package control

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/sketch"
)

// A Theme is a fyne.Theme: a control room by night or by day, with one accent
// colour, and amber kept for holds.
type Theme struct {
	Variant string  // "dark" or "light"; anything else follows the system
	Zoom    float32 // scales text and controls; 0 stands for 1
}

// colors are by night, then by day.
var colors = map[fyne.ThemeColorName][2]color.Color{
	theme.ColorNameBackground:          pair(0x0b1220, 0xf6f8fb),
	theme.ColorNameForeground:          pair(0xe6edf7, 0x14202f),
	theme.ColorNamePrimary:             pair(0x45d0e0, 0x096c7f),
	theme.ColorNameHyperlink:           pair(0x45d0e0, 0x096c7f),
	theme.ColorNameForegroundOnPrimary: pair(0x06202a, 0xffffff),
	theme.ColorNameWarning:             pair(0xffb92e, 0x935200),
	theme.ColorNameError:               pair(0xff6470, 0xc41a31),
	theme.ColorNameButton:              pair(0x1c2940, 0xe0e6ef),
	theme.ColorNameDisabledButton:      pair(0x121b2c, 0xedf0f5),
	theme.ColorNameDisabled:            pair(0x56647c, 0x9aa5b5),
	theme.ColorNameInputBackground:     pair(0x27354f, 0xd5dde8),
	theme.ColorNameInputBorder:         pair(0x56647c, 0x8593a6),
	theme.ColorNameOverlayBackground:   pair(0x131d30, 0xffffff),
	theme.ColorNameMenuBackground:      pair(0x172338, 0xffffff),
	theme.ColorNameSeparator:           pair(0x2c3a52, 0xd5dde8),
	theme.ColorNameFocus:               highlight,
	theme.ColorNameSelection:           highlight,
}

// highlight is the accent colour, faint enough to lie over text.
var highlight = [2]color.Color{
	color.NRGBA{R: 0x45, G: 0xd0, B: 0xe0, A: 0x50},
	color.NRGBA{R: 0x0a, G: 0x74, B: 0x88, A: 0x40},
}

func pair(dark, light uint32) [2]color.Color {
	return [2]color.Color{sketch.RGB(dark), sketch.RGB(light)}
}

// IsLight reports whether it is day, given the system's variant.
func (t Theme) IsLight(system fyne.ThemeVariant) bool {
	return t.Variant == "light" || t.Variant != "dark" && system == theme.VariantLight
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	variant, index := theme.VariantDark, 0
	if t.IsLight(system) {
		variant, index = theme.VariantLight, 1
	}
	if own, ok := colors[name]; ok {
		return own[index]
	}
	return theme.DefaultTheme().Color(name, variant)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	size := theme.DefaultTheme().Size(name)
	switch name {
	case theme.SizeNameModalBlurRadius:
		size = 0 // without a graphics card, a blur behind a dialog slows every frame
	case theme.SizeNameButtonRadius:
		size = 18 // as round as the rings
	}
	return size * cmp.Or(t.Zoom, 1)
}

// Restyle redraws a canvas after its theme has been changed in place.
//
// Fyne's SetTheme is not used for that. It loads all fonts again and keeps the old
// ones, and it resizes the window, which loses the size to return to from full screen.
func Restyle(c fyne.Canvas) {
	// To override any widget's theme makes Fyne forget the icons that it has coloured.
	container.NewThemeOverride(forgetful, theme.Current())
	c.Content().Refresh()
	for _, overlay := range c.Overlays().List() {
		overlay.Refresh()
	}
}

var forgetful = NewDrawing(func(*sketch.Pad, fyne.Size, sketch.Palette) {})

// Unit returns the theme's zoom. The window's lengths are multiples of it.
func Unit() float32 { return theme.TextSize() / 14 }
