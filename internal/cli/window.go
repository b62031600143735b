//go:build cgo || ci

package cli

import (
	"fmt"
	"io"
	"os"

	"hanoi/internal/process"
	"hanoi/internal/store"
	"hanoi/internal/ui"
)

func window(c *call) error {
	if flag := c.firstGiven("schedule", "challenge"); flag != "" && (c.tab == "play" || c.tab == "recursion") {
		return fmt.Errorf("--%s cannot go with --tab %s, which has moves of its own", flag, c.tab)
	}
	folder := store.UserFolder()
	prefs := folder.Preferences()
	d, plan, err := c.plan(prefs, showing)
	if err != nil {
		return err
	}
	if err := ui.FindDisplay(); err != nil {
		return err
	}
	ctx, stop := process.Interruptible()
	defer stop()
	var recording io.WriteCloser
	if c.record != "" {
		recording, err = c.openOutput("record", c.record)
		if err != nil {
			return err
		}
		defer recording.Close() //nolint:errcheck // this is reached only if there is no window
		if err := c.refuseOwnFiles(folder); err != nil {
			return err
		}
	}
	firstLaunch := len(c.given) == 0 && c.file == "" && folder.Unused()
	return ui.Run(ctx, ui.Options{
		Document:     d,
		Part:         plan.Part,
		Conditions:   plan.Conditions,
		Folder:       folder,
		Preferences:  prefs,
		Resume:       !c.setsPuzzle() && !c.autostart,
		Theme:        c.theme,
		Tab:          c.tab,
		ThreadsGiven: c.given["threads"],
		Lesson:       c.lesson,
		Challenge:    c.challenge,
		Script:       plan.Script,
		Airspace:     c.airspace,
		Autostart:    c.autostart || firstLaunch,
		QuitAtEnd:    c.quitAtEnd,
		Record:       recording,
		Exit:         func(r ui.Result) { process.Exit(c.exitCode(c.concludeWindow(r))) },
	})
}

// refuseOwnFiles refuses a recording that is one of the files in the window's folder.
func (c *call) refuseOwnFiles(folder store.Folder) error {
	for _, path := range folder.Files() {
		if os.SameFile(fileAt(path), fileAt(c.record)) {
			return fmt.Errorf("--record would write over %s, which the window keeps", path)
		}
	}
	return nil
}

func (c *call) concludeWindow(r ui.Result) error {
	if r.SaveErr != nil {
		c.warn("not saved: " + r.SaveErr.Error())
	}
	if r.RecordErr != nil {
		return r.RecordErr
	}
	return c.conclude(&r.Last, r.Wrong, "")
}
