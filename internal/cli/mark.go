package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"

	"hanoi/internal/exam"
	"hanoi/internal/gocode"
	"hanoi/internal/handin"
	"hanoi/internal/marking"
	"hanoi/internal/pack"
	"hanoi/internal/process"
	"hanoi/internal/rehearsal"
	"hanoi/internal/words"
)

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

	write := sheet.WriteCSV
	if c.totals {
		write = sheet.WriteTotals
	}
	if err := cmp.Or(write(out), out.Close()); err != nil {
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
	if mistakes := rehearsal.Mistakes(ctx, &tasks); ctx.Err() == nil {
		c.warnOf(append(mistakes, rehearsal.Cautions(p)...))
	}
	return p, nil
}

func (c *call) warnOfMarks(sheet *marking.Sheet) {
	for _, name := range sheet.Skipped {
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
