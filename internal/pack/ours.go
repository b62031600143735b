package pack

import (
	"fmt"
	"slices"
	"sync"

	"hanoi/assets"
	"hanoi/internal/challenge"
	"hanoi/internal/repair"
	"hanoi/internal/workshop"
)

// BuiltIn is the id of the pack that has all of our own items.
const BuiltIn = "built-in"

// A chapter is a part of our own path, as it is written.
type chapter struct {
	Title string
	Items []string // by their names
}

type ours struct {
	all      *Pack
	chapters []*Pack
}

// nameOfOurs keeps the names that lessons and challenges have had in every release.
func nameOfOurs(kind Kind, id string) string {
	if kind == ALesson || kind == AChallenge {
		return id
	}
	return fmt.Sprintf("%s/%s", kind, id)
}

var readOurs = sync.OnceValue(func() ours {
	o := ours{all: &Pack{ID: BuiltIn, Title: "Hanoi ATC"}}
	var chapters []chapter
	for _, p := range ourFiles() {
		o.all.Items = append(o.all.Items, p.Items...)
		chapters = append(chapters, p.file.Chapter...)
	}
	for _, c := range chapters {
		p := &Pack{ID: BuiltIn, Title: c.Title}
		for _, name := range c.Items {
			p.Items = append(p.Items, o.all.Find(name))
		}
		o.chapters = append(o.chapters, p)
	}
	return o
})

func ourFiles() []*checker {
	texts := assets.Lessons()
	for _, name := range []string{"challenges", "functions", "repairs", "path"} {
		texts = append(texts, assets.Pack(name))
	}
	var all []*checker
	for _, text := range texts {
		c, err := parse(text)
		if err == nil {
			c.checkItems(nameOfOurs)
			err = Sorted(c.mistakes)
		}
		if err != nil {
			panic(fmt.Errorf("%.60q: %w", text, err))
		}
		all = append(all, c)
	}
	return all
}

// Ours returns all of our own items as one pack.
func Ours() *Pack { return readOurs().all }

// Chapters returns our own path, with a pack for each chapter.
func Chapters() []*Pack { return readOurs().chapters }

// Find returns the item that has a name, or nil.
func (p *Pack) Find(name string) *Item {
	if at := slices.IndexFunc(p.Items, func(i *Item) bool { return i.Name == name }); at >= 0 {
		return p.Items[at]
	}
	return nil
}

func ofKind[T any](p *Pack, part func(*Item) *T) (all []*T) {
	for _, item := range p.Items {
		if part(item) != nil {
			all = append(all, part(item))
		}
	}
	return all
}

// Lessons returns our own, as --lesson counts them.
func Lessons() []*Lesson { return Ours().Lessons() }

// Lessons returns a pack's.
func (p *Pack) Lessons() []*Lesson { return ofKind(p, func(i *Item) *Lesson { return i.Lesson }) }

// Challenges returns our own, as --challenge counts them.
func Challenges() []*challenge.Challenge {
	return ofKind(Ours(), func(i *Item) *challenge.Challenge { return i.Challenge })
}

// Levels returns our own, from the easiest.
func Levels() []*workshop.Level {
	return ofKind(Ours(), func(i *Item) *workshop.Level { return i.Level })
}

// Repairs returns our own, from the easiest.
func Repairs() []*repair.Exercise {
	return ofKind(Ours(), func(i *Item) *repair.Exercise { return i.Repair })
}
