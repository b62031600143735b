package cli

import (
	"io"
	"os"

	"hanoi/atc"
	"hanoi/internal/store"
	"hanoi/internal/ui"
)

func window(c *call) error {
	folder := store.UserFolder()
	prefs := folder.Preferences()
	s, err := c.scenario(prefs)
	if err != nil {
		return err
	}
	if err := ui.FindDisplay(); err != nil {
		return err
	}
	opt := ui.Options{
		Scenario: s, Folder: folder, Preferences: prefs, Resume: !c.setsPuzzle() && !c.autostart,
		Theme: c.theme, Tab: c.tab, Airspace: c.airspace, Autostart: c.autostart, QuitAtEnd: c.quitAtEnd,
		Exit: func(last atc.Frame, err error) {
			if err == nil {
				err = c.answer(!last.Ending.Outcome.Failed(), summarize(&last), "")
			}
			os.Exit(c.exitCode(err))
		},
	}
	if c.record != "" {
		opt.Record = func() (io.WriteCloser, error) { return c.create("record", c.record) }
	}
	return ui.Run(opt)
}
