//go:build cgo || ci

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"hanoi/internal/disk"
	"hanoi/internal/export"
	"hanoi/internal/pack"
	"hanoi/internal/process"
	"hanoi/internal/recursion"
	"hanoi/internal/ui"
	"hanoi/internal/words"
)

// exportSlides writes a picture of each step of some lessons, and prints its name.
func exportSlides(c *call) error {
	if err := c.refuseWithPack("o", "size", "theme", "language", "lesson", "unanswered"); err != nil {
		return err
	}
	ctx, stop := process.Interruptible()
	defer stop()
	lessons, err := c.lessonsToDraw(ctx)
	if err != nil {
		return err
	}
	if err := c.size.CheckPNG(); err != nil {
		return fmt.Errorf("--size: %w", err)
	}
	stem, err := c.slideStem()
	if err != nil {
		return err
	}

	ui.StartWithoutWindow(cmp.Or(c.theme, "dark"))
	count := 0
	for _, l := range lessons {
		for step := range l.Steps {
			count++
			job := export.Job{Path: fmt.Sprintf("%s%02d.png", stem, count), Size: c.size, Do: doHere}
			job.Still = export.StepOf(l, step, recursion.Language(c.language), c.unanswered)
			if err := job.Run(ctx); err != nil {
				return cmp.Or(interruption(ctx), err)
			}
			if err := c.print(job.Path + "\n"); err != nil {
				return err
			}
		}
	}
	return nil
}

func interruption(ctx context.Context) error {
	if ctx.Err() != nil {
		return errors.New("cancelled; only the slides that are listed were written")
	}
	return nil
}

// lessonsToDraw returns those of FILE, or with no FILE our own; or the one of them that --lesson counts to.
func (c *call) lessonsToDraw(ctx context.Context) ([]*pack.Lesson, error) {
	p := pack.Ours()
	if c.file != "" && !pack.IsFile(c.file) {
		return nil, errors.New("--lesson cannot go with a FILE that is no pack")
	}
	if c.file != "" {
		var err error
		p, err = c.rehearsed(ctx)
		if err != nil {
			return nil, c.listingMistakes(err)
		}
	}

	switch lessons := p.Lessons(); {
	case len(lessons) == 0:
		return nil, fmt.Errorf("%s has no lesson to make slides of", c.file)
	case c.lesson > len(lessons):
		return nil, fmt.Errorf("--lesson %d: %s has %s", c.lesson, c.file, words.Count(len(lessons), "lesson"))
	case c.lesson > 0:
		return lessons[c.lesson-1 : c.lesson], nil
	default:
		return lessons, nil
	}
}

// slideStem returns how each slide's path begins. If -o is no .png it is a folder, which is made.
func (c *call) slideStem() (string, error) {
	switch extension := filepath.Ext(c.out); {
	case c.out == "" || strings.EqualFold(extension, ".gif"):
		return "", errors.New("slides need -o with a folder, or with a .png whose name is to be numbered")
	case strings.EqualFold(extension, ".png"):
		return strings.TrimSuffix(c.out, extension) + "-", nil
	default:
		return filepath.Join(c.out, "slide-"), disk.MakeFolder(c.out)
	}
}
