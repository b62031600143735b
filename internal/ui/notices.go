package ui

import (
	"slices"

	"hanoi/internal/narrate"
	"hanoi/internal/store"
)

// notices are what the window has to say, whichever activity is open.
type notices struct {
	reply   narrate.Caption   // to what the user has just done
	news    []narrate.Caption // that the user has not asked for; each stays until the user does something
	trouble []store.News      // that stays until it is over
}

// current returns the one to show, which is mostly empty.
func (n *notices) current() narrate.Caption {
	switch {
	case !n.reply.Empty():
		return n.reply
	case len(n.news) > 0:
		return n.news[0]
	case len(n.trouble) > 0:
		return narrate.Stored(n.trouble[0])
	default:
		return narrate.Caption{}
	}
}

func (n *notices) tell(c narrate.Caption) { n.reply = c }

// untell takes away a reply, if it is still shown.
func (n *notices) untell(c narrate.Caption) {
	if n.reply == c {
		n.reply = narrate.Caption{}
	}
}

func (n *notices) announce(c narrate.Caption) { n.news = append(n.news, c) }

// moveOn takes away the notice that has been seen.
func (n *notices) moveOn() {
	if n.reply.Empty() && len(n.news) > 0 {
		n.news = n.news[1:]
	}
	n.reply = narrate.Caption{}
}

func (n *notices) tellOfStored(news store.News) {
	switch news.Kind {
	case store.NotSaved:
		n.trouble = append(n.trouble, news)
	case store.Recovered:
		n.trouble = slices.DeleteFunc(n.trouble, func(old store.News) bool { return old.Thing == news.Thing })
	default:
		n.announce(narrate.Stored(news))
	}
}
