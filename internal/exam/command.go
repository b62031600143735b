package exam

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/child"
	"hanoi/internal/python"
)

// A Runner makes one run of a program. A python.Interpreter is one.
type Runner interface {
	Run(context.Context, python.Job) (*python.Run, error)
}

// A Command runs a solver in another language, whose lines cannot be followed. In its words, {file} stands
// for the solver's path and {n} for the count of rings, which is also on standard input.
type Command []string

// commandWord is a word of a command line, or some in quotation marks.
var commandWord = regexp.MustCompile(`"([^"]*)"|'([^']*)'|(\S+)`)

// ParseCommand splits a line. It is no shell: a backslash is only that, as in a path of Windows.
func ParseCommand(line string) (c Command) {
	for _, word := range commandWord.FindAllStringSubmatch(line, -1) {
		c = append(c, cmp.Or(word[1:]...))
	}
	return c
}

// Run implements Runner.
func (c Command) Run(ctx context.Context, job python.Job) (*python.Run, error) {
	count := strconv.Itoa(job.Rings)
	filled := strings.NewReplacer("{file}", job.Source.Path, "{n}", count)
	var args []string
	for _, word := range c {
		args = append(args, filled.Replace(word))
	}
	limited, cancel := context.WithTimeout(ctx, cmp.Or(job.Timeout, python.UsualTimeout))
	defer cancel()
	output := &capped{most: python.MostOutput, full: cancel}
	complaints := &capped{most: 1 << 10, full: func() {}}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = filepath.Dir(job.Source.Path)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(count+"\n"), output, complaints
	cmd.WaitDelay = time.Second / 2
	endAll, err := child.Start(cmd)
	if err != nil {
		return nil, err
	}
	stop := context.AfterFunc(limited, endAll)
	status := cmd.Wait()
	wasStopped := !stop()
	if !wasStopped {
		endAll()
	}
	run := &python.Run{Output: bytes.ReplaceAll(output.kept, []byte("\r"), nil), Listened: true}
	switch {
	case len(output.kept) >= output.most:
		run.Ending.How = python.Flooded
	case wasStopped:
		run.Ending.How = python.TooSlow
	case status != nil && !errors.Is(status, exec.ErrWaitDelay):
		first, _, _ := strings.Cut(strings.TrimSpace(string(complaints.kept)), "\n")
		run.Ending = python.Ending{How: python.Crashed, Error: status.Error(), Message: first}
	default:
		run.Ending.How = python.Done
	}
	return run, ctx.Err()
}

// A capped writer keeps only so much, and says when it has that.
type capped struct {
	kept []byte
	most int
	full func()
}

func (c *capped) Write(data []byte) (int, error) {
	c.kept = append(c.kept, data[:min(len(data), c.most-len(c.kept))]...)
	if len(c.kept) == c.most {
		c.full()
	}
	return len(data), nil
}
