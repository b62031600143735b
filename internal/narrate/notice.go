package narrate

import (
	"fmt"

	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/words"
)

// A notice is a caption that answers something that the user did, or tells of
// something that happened meanwhile.

// QueueFull says that a move has to wait.
func QueueFull() Caption {
	detail := fmt.Sprintf("%s are already waiting to fly.", words.Count(playback.MaxQueued, "move"))
	return Caption{Title: "That move has to wait", Detail: detail, Alarm: true}
}

// SolverFlying says why a ring cannot be picked up.
func SolverFlying() Caption {
	return Caption{Title: "The solver is flying", Detail: "Pause it first, to move rings by hand."}
}

// RuleReplaced says that a recording's moves fly anew, and not under its own rule.
func RuleReplaced(unknown rule.Name) Caption {
	return Caption{
		Title:  "The rings now fly under ATC",
		Detail: fmt.Sprintf("This program does not have the recording's rule, “%s”.", unknown),
	}
}

// Zoom says how large the text is now.
func Zoom(percent int, limited bool) Caption {
	if limited {
		return Caption{
			Title:  "The text is as large as fits",
			Detail: "For larger text, enlarge the window or use the full screen.",
		}
	}
	return Caption{Title: fmt.Sprintf("Text size %d%%", percent)}
}

// Resumed says that a saved game goes on.
func Resumed() Caption {
	return Caption{Title: "Your game goes on where you left it", Detail: "Make a move, or press Reset to start again."}
}

// EmptyClipboard says that there is nothing to paste.
func EmptyClipboard() Caption {
	return Caption{Title: "There is nothing to paste", Detail: "First copy the moves that your solver has printed."}
}

// OneFileAtATime says that only the first of some files is opened.
func OneFileAtATime(name string) Caption {
	return Caption{Title: "Only one file can be open", Detail: fmt.Sprintf("It is %s.", words.Excerpt(name, 60))}
}

// Shared says that all activities are to have one puzzle.
func Shared() Caption {
	return Caption{
		Title:  "The other activities now open with this puzzle",
		Detail: "Any that has work of yours keeps that.",
	}
}

// Motion says whether there is motion that only decorates.
func Motion(still bool) Caption {
	if still {
		return Caption{
			Title:  "Only the rings move now",
			Detail: "Trails, sparks and replays are off, and messages do not travel.",
		}
	}
	return Caption{Title: "Trails, sparks and replays are on"}
}

// Reading says that a file is being read.
func Reading() Caption { return Caption{Title: "Reading…"} }

// Saving says that a file is being written.
func Saving() Caption { return Caption{Title: "Saving…"} }

// Saved says where the moves were saved.
func Saved(path string) Caption { return Caption{Title: "Saved", Detail: words.Excerpt(path, 150)} }

// Exported says where a picture was written.
func Exported(path string) Caption {
	return Caption{Title: "Exported", Detail: words.Excerpt(path, 150)}
}

// RecordingFailed says that the run goes on without its recording.
func RecordingFailed(err error) Caption {
	return Caption{Title: "Nothing more is recorded", Detail: cause(err), Alarm: true}
}

// cause makes a sentence of an error.
func cause(err error) string {
	return fmt.Sprintf("%s.", words.Sentence(words.Excerpt(err.Error(), 200)))
}
