//go:build cgo || ci

package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"hanoi/internal/activity/roster"
	"hanoi/internal/gocode"
	"hanoi/internal/pack"
	"hanoi/internal/process"
	"hanoi/internal/python"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
	"hanoi/internal/ui"
)

func window(c *call) error {
	packPath, err := c.takePack()
	if err != nil {
		return err
	}
	hasOwnMoves := c.tab == "play" || c.tab == "recursion" || c.tab == "code" && !gocode.IsSource(c.file)
	if flag := c.firstGiven("schedule", "challenge"); flag != "" && hasOwnMoves {
		return fmt.Errorf("--%s cannot go with --tab %s, which has moves of its own", flag, c.tab)
	}
	if err := c.prepareScript(); err != nil {
		return err
	}
	folder := store.UserFolder()
	prefs := folder.Preferences()
	defaults := prefs
	if tab, _ := roster.Find(c.tab); !c.setsPuzzle() {
		defaults.Rings = cmp.Or(prefs.Rings, tab.Rings)
	}
	d, plan, err := c.plan(defaults, showing)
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
	isBare := len(c.given) == 0 && c.file == "" && packPath == ""
	firstLaunch := isBare && folder.Unused()
	return ui.Run(ctx, ui.Options{
		Document:    d,
		Plan:        plan,
		PuzzleGiven: c.setsPuzzle(),
		Folder:      folder,
		Preferences: prefs,
		Resume:      !c.setsPuzzle() && !c.autostart,
		ResumePath:  isBare,
		Theme:       c.theme,
		Tab:         c.tab,
		Language:    recursion.Language(c.language),
		Pack:        packPath,
		Lesson:      c.lesson,
		Challenge:   c.challenge,
		Airspace:    c.airspace,
		Tour:        firstLaunch,
		Autostart:   c.autostart || firstLaunch,
		QuitAtEnd:   c.quitAtEnd,
		Record:      recording,
		Exit:        func(r ui.Result) { process.Exit(c.exitCode(c.concludeWindow(r))) },
	})
}

// takePack returns FILE if that is a pack, and the rest of the command line is then as if there were none.
// The window reads it, and shows any mistakes.
func (c *call) takePack() (string, error) {
	if !pack.IsFile(c.file) {
		return "", nil
	}
	if flag := c.firstGiven("lesson", "challenge", "tab", "format", "call", "schedule"); flag != "" {
		return "", fmt.Errorf("--%s cannot go with a pack, which opens in Learn", flag)
	}
	if _, err := os.Stat(c.file); err != nil {
		return "", err
	}
	path := c.file
	c.file = ""
	return path, nil
}

// prepareScript opens Recursion on FILE if that is a Python program, and refuses one that cannot be run at all.
func (c *call) prepareScript() error {
	isScript, err := c.hasScript()
	if err != nil || !isScript {
		return err
	}
	if c.tab != "" && c.tab != "recursion" {
		return fmt.Errorf("--tab %s cannot go with a Python program, which opens in Recursion", c.tab)
	}
	if _, err := python.ReadSource(c.file); err != nil {
		return fmt.Errorf("%s: %w", c.file, err)
	}
	if _, err := python.Find(context.Background(), c.python); err != nil {
		return err
	}
	c.tab = "recursion"
	c.runsScript = true
	return nil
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
