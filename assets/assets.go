// Package assets holds what is embedded in the program: its version, its icon
// and its About pages.
package assets

import (
	_ "embed"
	"strings"
)

var (
	//go:embed VERSION
	version string
	//go:embed icon.png
	icon string
	//go:embed about/puzzle.md
	puzzle string
	//go:embed about/story.md
	story string
	//go:embed about/design.md
	design string
)

// Version returns the program's version.
func Version() string { return strings.TrimSpace(version) }

// Icon returns the icon, as a PNG.
func Icon() []byte { return []byte(icon) }

// A Page is one of the About pages.
type Page struct {
	Title    string
	Markdown string
}

// About returns the About pages, in reading order.
func About() []Page {
	return []Page{{"The puzzle", puzzle}, {"The story", story}, {"How it works", design}}
}
