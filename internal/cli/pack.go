package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/internal/exam"
	"hanoi/internal/gocode"
	"hanoi/internal/handin"
	"hanoi/internal/marking"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/process"
	"hanoi/internal/rehearsal"
	"hanoi/internal/words"
)

// mostMistakes is how many of a pack's are printed.
const mostMistakes = 100

// refuseWithPack refuses every flag but some.
func (c *call) refuseWithPack(allowed ...string) error {
	for _, name := range slices.Sorted(maps.Keys(c.given)) {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("%s cannot go with a pack", dashed(name))
		}
	}
	return nil
}

// rehearsed reads FILE as a pack, and plays it out of sight.
func (c *call) rehearsed(ctx context.Context) (*pack.Pack, error) {
	p, err := read(c, func(in io.Reader) (*pack.Pack, error) { return rehearsal.Read(ctx, in) })
	if ctx.Err() != nil {
		return nil, fmt.Errorf("%s: interrupted", c.file)
	}
	return p, err
}

// listingMistakes returns an error with a line for each of a pack's mistakes. Any other stays as it is.
func (c *call) listingMistakes(err error) error {
	if _, found := errors.AsType[pack.Mistakes](err); found {
		return errors.New(narrate.PackMistakes(c.file, err, mostMistakes))
	}
	return err
}

func checkPack(c *call) error {
	if err := c.refuseWithPack("json"); err != nil {
		return err
	}
	ctx, stop := process.Interruptible()
	defer stop()

	p, err := c.rehearsed(ctx)
	if mistakes, found := errors.AsType[pack.Mistakes](err); found {
		return c.answer(false, map[string]any{"sound": false, "mistakes": mistakes}, c.listingMistakes(err).Error()+"\n")
	}
	if err != nil {
		return err
	}
	return c.answer(true, map[string]any{"sound": true, "items": len(p.Items)}, narrate.PackSound(p))
}

// addCommand reads a value of --run.
func (o *options) addCommand(text string) error {
	extension, line, _ := strings.Cut(text, "=")
	command := exam.ParseCommand(line)
	if extension == "" || !strings.Contains(line, "{file}") || len(command) == 0 {
		return errors.New(`want an extension and a command with {file} in it, such as ".java=java {file}"`)
	}
	path, err := exec.LookPath(command[0])
	if err != nil {
		return fmt.Errorf("there is no program %s", command[0])
	}
	command[0], _ = filepath.Abs(path) // it is run in another folder
	if o.commands == nil {
		o.commands = map[string]exam.Command{}
	}
	o.commands["."+strings.ToLower(strings.TrimPrefix(strings.TrimSpace(extension), "."))] = command
	return nil
}

func mark(c *call) error {
	ctx, stop := process.Interruptible()
	defer stop()
	p, err := c.packToMark(ctx)
	if err != nil {
		return err
	}
	out := io.WriteCloser(&borrowed{to: c.stdout})
	if c.out != "" {
		out, err = c.openOutput("o", c.out)
		if err != nil {
			return err
		}
	}
	defer out.Close() //nolint:errcheck // it is closed and checked below, if anything is written

	meter := newMeter(c.stderr)
	sheet, err := marking.Mark(ctx, marking.Options{
		Pack: p, Folder: c.folder, Python: c.python, Commands: c.commands, Timeout: c.timeout,
		Progress: func(done, all int) {
			meter.show(float64(done)/float64(all), fmt.Sprintf("student %d of %d", done, all))
		},
	})
	meter.clear()
	if ctx.Err() != nil {
		return errors.New("interrupted; no marks were written")
	}
	if err != nil {
		return err
	}

	if err := cmp.Or(sheet.WriteCSV(out), out.Close()); err != nil {
		return err
	}
	c.warnOfMarks(sheet)
	return nil
}

// packToMark reads FILE. What is wrong with a task when it is played is only a warning: it may have been set already.
func (c *call) packToMark(ctx context.Context) (*pack.Pack, error) {
	if c.file == pack.BuiltIn {
		return pack.Ours(), nil
	}
	if info := fileAt(c.file); info != nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder. The pack comes first: hanoi mark PACK FOLDER", c.file)
	}
	p, err := read(c, pack.Read)
	if err != nil {
		return nil, c.listingMistakes(err)
	}
	tasks := *p
	tasks.Items = handin.Tasks(p)
	if mistakes := pack.Sorted(rehearsal.Mistakes(ctx, &tasks)); mistakes != nil && ctx.Err() == nil {
		c.warn(c.listingMistakes(mistakes).Error())
	}
	return p, nil
}

func (c *call) warnOfMarks(sheet *marking.Sheet) {
	const mostNamed = 10
	for _, name := range sheet.Skipped[:min(len(sheet.Skipped), mostNamed)] {
		if !pack.IsFile(name) && name != filepath.Base(c.out) {
			c.warn(fmt.Sprintf("%s is no program and no hand-in, so it has no row", words.Excerpt(name, 80)))
		}
	}
	if count := sheet.Count(marking.Unmarked); count > 0 {
		c.warn(fmt.Sprintf(`%s in another language got 0: name its command, as in --run ".java=java {file}"`,
			words.Count(count, "answer")))
	}
	if count := sheet.Count(marking.Verdict(gocode.Unknown)); count > 0 {
		c.warn(
			fmt.Sprintf("%s got 0 because a search did not finish: see the rows that are unknown", words.Count(count, "answer")),
		)
	}
	if c.out != "" {
		c.warn(fmt.Sprintf("the marks of %s are in %s", words.Count(sheet.Students, "student"), c.out))
	}
}
