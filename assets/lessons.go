package assets

import (
	"embed"
	"io/fs"
)

//go:embed lessons/*.toml
var lessons embed.FS

//go:embed functions.toml
var functions string

// Functions returns the levels in which a student writes the function, as TOML.
func Functions() string { return functions }

// Lessons returns the scripts of the lessons, in the order of their files' names.
func Lessons() (scripts []string) {
	names, _ := fs.Glob(lessons, "lessons/*.toml") // the pattern is sound
	for _, name := range names {
		text, _ := lessons.ReadFile(name) // it is embedded
		scripts = append(scripts, string(text))
	}
	return scripts
}
