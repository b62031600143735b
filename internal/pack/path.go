package pack

import "slices"

// A Path is the chapters that a learner has: any teachers' packs, and then our own.
type Path []*Pack

// Items returns all of them, in order.
func (p Path) Items() (all []*Item) {
	for _, chapter := range p {
		all = append(all, chapter.Items...)
	}
	return all
}

// Find returns the item that has a name, or nil.
func (p Path) Find(name string) *Item { return (&Pack{Items: p.Items()}).Find(name) }

// Next returns the first item that is not done, from the one with some name on and then from the top; or nil.
// A teacher's pack is finished before it is left.
func (p Path) Next(from string, isDone func(name string) bool) *Item {
	all := p.Items()
	at := max(slices.IndexFunc(all, func(i *Item) bool { return i.Name == from }), 0)
	var assigned []*Item
	for _, chapter := range p {
		if chapter.ID != BuiltIn && chapter.Find(from) != nil {
			own := slices.Index(chapter.Items, all[at])
			assigned = slices.Concat(chapter.Items[own:], chapter.Items[:own])
		}
	}
	for _, item := range slices.Concat(assigned, all[at:], all[:at]) {
		if !isDone(item.Name) {
			return item
		}
	}
	return nil
}
