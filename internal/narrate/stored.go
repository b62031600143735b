package narrate

import (
	"fmt"

	"hanoi/internal/store"
	"hanoi/internal/words"
)

// Stored tells what has happened to something that the window keeps on the disk.
func Stored(news store.News) Caption {
	path := words.Excerpt(news.Path, 150)
	keptAs := fmt.Sprintf("It is kept as %s", path)
	switch news.Kind {
	case store.Damaged:
		return Caption{Title: damaged[news.Thing], Detail: keptAs}
	case store.TooNew:
		return Caption{Title: "The saved game needs a newer release", Detail: keptAs}
	case store.BadValues:
		keys := words.Excerpt(words.List(news.Keys, "and"), 60)
		return Caption{
			Title:  fmt.Sprintf("A saved value cannot be used: %s", keys),
			Detail: fmt.Sprintf("All else is read from %s", path),
		}
	case store.PutAside:
		return Caption{Title: "Another game is put aside", Detail: keptAs}
	case store.Displaced:
		return Caption{Title: "Another window has a game too", Detail: fmt.Sprintf("This one is now saved as %s", path)}
	case store.Shortened:
		return Caption{Title: "Only the latest moves are saved now", Detail: fmt.Sprintf("The beginning is kept as %s", path)}
	case store.NotSaved:
		detail := words.Join(cause(news.Err), "It will be tried again.")
		return Caption{Title: notSaved[news.Thing], Detail: detail, Alarm: true}
	default:
		return Caption{}
	}
}

var damaged = map[store.Thing]string{
	store.PreferencesFile: "The file of your settings is damaged",
	store.ResultsFile:     "The file of your results is damaged",
	store.WorkFile:        "The file of your exercises is damaged",
	store.GameFile:        "The saved game is damaged",
}

var notSaved = map[store.Thing]string{
	store.PreferencesFile: "Your settings are not saved",
	store.ResultsFile:     "Your results are not saved",
	store.WorkFile:        "What you have written is not saved",
	store.GameFile:        "The game is not saved",
}
