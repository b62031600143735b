// Package learn is the page that holds every lesson, challenge and exercise. It answers "What next?"
package learn

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/store"
	"hanoi/internal/ui/keys"
)

// A Host is all that the page knows of the window.
type Host interface {
	Results() store.Results
	Work(name string) store.Piece
	Path() pack.Path
	// NextItem returns the one to go on with, or nil if all are done.
	NextItem() *pack.Item
	OpenItem(*pack.Item)
	LeavePath()
	HandIn(*pack.Pack)
	RemovePack(*pack.Pack)
}

// Learn is an activity.Activity, in which nothing moves.
type Learn struct {
	host   Host
	chosen *pack.Item // by the keys; nil until one is pressed
}

// New returns the page.
func New(host Host) *Learn { return &Learn{host: host} }

// current returns the item that the bright button opens, or nil.
func (l *Learn) current() *pack.Item {
	if l.chosen != nil {
		return l.chosen
	}
	return l.host.NextItem()
}

func (l *Learn) goOn() {
	if item := l.current(); item != nil {
		l.host.OpenItem(item)
	}
}

func (l *Learn) choose(by int) {
	all := l.host.Path().Items()
	l.chosen = all[max(0, min(slices.Index(all, l.current())+by, len(all)-1))]
}

// Keys implements activity.Activity.
func (l *Learn) Keys() []keys.Command {
	return []keys.Command{
		keys.Row("Go on", keys.Char(" ", l.goOn), keys.Named(fyne.KeyReturn, l.goOn), keys.Named(fyne.KeyPageDown, l.goOn)),
		keys.Row("Go on", keys.Named(fyne.KeyRight, l.goOn)),
		keys.Row(
			"Choose another",
			keys.Named(fyne.KeyUp, keys.By(l.choose, -1)),
			keys.Named(fyne.KeyDown, keys.By(l.choose, 1)),
		),
		keys.Row("Back to the activity", keys.Named(fyne.KeyEscape, l.host.LeavePath)),
	}
}

var _ activity.Activity = (*Learn)(nil)

// The rest of activity.Activity has nothing to do here.
func (*Learn) Tick(time.Duration)                         {}
func (*Learn) Moving() bool                               { return false }
func (*Learn) Motion() deck.Motion                        { return deck.Motion{} }
func (*Learn) Suspend()                                   {}
func (*Learn) Resume()                                    {}
func (*Learn) Close() atc.Frame                           { return atc.Frame{} }
func (*Learn) AtStake(document.Document) narrate.Question { return narrate.Question{} }
func (*Learn) Report()                                    {}
