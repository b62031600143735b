package assets

import (
	"embed"
	"io/fs"
)

//go:embed lessons/*.toml
var lessons embed.FS

//go:embed packs/*.toml
var packs embed.FS

// Pack returns one of the program's own packs, as TOML: "functions", "repairs", "challenges" or "path".
// For another name it returns "".
func Pack(name string) string {
	text, _ := packs.ReadFile("packs/" + name + ".toml")
	return string(text)
}

// Lessons returns the scripts of the lessons, in the order of their files' names.
func Lessons() (scripts []string) {
	names, _ := fs.Glob(lessons, "lessons/*.toml") // the pattern is sound
	for _, name := range names {
		text, _ := lessons.ReadFile(name) // it is embedded
		scripts = append(scripts, string(text))
	}
	return scripts
}
