package python

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"hanoi/internal/child"
	"io"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// The limits of a run.
const (
	UsualTimeout = 5 * time.Second
	Deepest      = 900     // calls under way
	MostOutput   = 8 << 20 // characters
	mostEvents   = 30_000  // that are followed
)

// grace is how long a program whose time is up has to say where it is.
const grace = 500 * time.Millisecond

//go:embed tracer.py
var tracer string

// bootstrap reads the tracer from standard input. Until the tracer has imported what it needs,
// no file of the student's may stand in for that.
const bootstrap = `import sys; sys.path[:] = filter(None, sys.path); import json; ` +
	`exec(json.loads(sys.stdin.buffer.readline()), {"__name__": "tracer"})`

// A Job is one run to make.
type Job struct {
	Source  Source
	Rings   int
	Call    string        // is made after importing the program, with {n} for the rings; "" runs the program itself
	Timeout time.Duration // 0 for the usual
}

// CallLine returns the line on which the job's Call is taken to stand: below the program's last.
func (j Job) CallLine() int { return len(j.Source.Lines) + 2 }

// CallText returns the job's Call for its rings.
func (j Job) CallText() string { return strings.ReplaceAll(j.Call, "{n}", strconv.Itoa(j.Rings)) }

// Run runs a program, and leaves none of its processes behind. A program that fails is no error.
func (python Interpreter) Run(ctx context.Context, job Job) (*Run, error) {
	cmd := exec.Command(string(python), "-B", "-X", "utf8", "-W", "ignore", "-c", bootstrap)
	cmd.Dir = filepath.Dir(job.Source.Path)
	leash, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	messages, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	endAll, err := child.Start(cmd, "PYTHONHASHSEED=0")
	if err != nil {
		return nil, err
	}
	go job.send(leash)
	heard := make(chan *Run, 1)
	go func() { heard <- listen(messages) }()

	run, late := await(ctx, heard, leash, cmp.Or(job.Timeout, UsualTimeout))
	endAll()
	status := cmd.Wait() // closes the pipe, even if a child still holds it
	if run == nil {
		run = <-heard
	}
	if run.Ending.How == "" {
		run.Ending = suddenEnding(run, late, status)
	}
	run.Listened = run.Listened || job.Call != job.CallText()
	return run, ctx.Err()
}

// await waits for a run, and closes its leash when its time is up. It returns nil if the run must be killed.
func await(ctx context.Context, heard <-chan *Run, leash io.Closer, timeout time.Duration) (run *Run, late bool) {
	select {
	case run := <-heard:
		return run, false
	case <-ctx.Done():
		return nil, false
	case <-time.After(timeout):
	}
	_ = leash.Close() // if this fails, the run is killed all the same
	select {
	case run := <-heard:
		return run, true
	case <-time.After(grace):
		return nil, true
	}
}

// send writes the tracer and its job. If Python has gone away, its run says so.
func (j Job) send(to io.Writer) {
	encoder := json.NewEncoder(to)
	_ = encoder.Encode(tracer)
	_ = encoder.Encode(map[string]any{
		"path":     j.Source.Path,
		"source":   append([]byte{}, j.Source.bytes...),
		"rings":    j.Rings,
		"call":     j.CallText(),
		"callLine": j.CallLine(),
		"deepest":  Deepest,
		"output":   MostOutput,
		"events":   mostEvents,
		"memory":   child.MostMemory,
	})
}

// suddenEnding returns the ending of a run that could not tell its own.
func suddenEnding(run *Run, late bool, status error) Ending {
	var line int
	for _, e := range run.Events {
		line = cmp.Or(e.Line, line)
		if e.Kind == Enough {
			line = 0
		}
	}
	switch {
	case late:
		return Ending{How: TooSlow, Line: line}
	case status == nil:
		return Ending{How: Done}
	default:
		return Ending{How: Crashed, Line: line, Error: "Python ended", Message: status.Error()}
	}
}
