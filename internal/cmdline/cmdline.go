// Package cmdline writes the command lines that make a schedule again, for the user's shell.
package cmdline

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/solver"
)

// Stepping returns the command that opens the window on some steps of a plan.
// Moves that came from no file are to be given on standard input.
func Stepping(d document.Document, plan playback.Plan, steps []schedule.Step) string {
	return "hanoi " + join(runtime.GOOS, arguments(d, plan, steps))
}

// Running is Stepping for a run with no window.
func Running(d document.Document, plan playback.Plan, steps []schedule.Step) string {
	return "hanoi run " + join(runtime.GOOS, arguments(d, plan, steps))
}

// Command returns the command with some arguments.
func Command(args []string) string { return "hanoi " + join(runtime.GOOS, args) }

func arguments(d document.Document, plan playback.Plan, steps []schedule.Step) []string {
	args := []string{"--rule", string(plan.Conditions.Rule)}
	if d.Kind != document.Solution {
		args = append(args, FileArgument(d.Path))
	}
	for _, format := range d.Formats {
		args = append(args, "--format", format)
	}
	isRecording := d.Kind == document.Recording // it brings a puzzle and threads of its own
	if !isRecording {
		args = append(args, puzzleFlags(plan.Course.Puzzle)...)
	}
	if isRecording || plan.Conditions.Threads != course.Normal().Threads {
		args = append(args, "--threads", fmt.Sprint(plan.Conditions.Threads))
	}
	if plan.Part.From > 0 {
		args = append(args, "--skip", fmt.Sprint(plan.Part.From))
	}
	if plan.Part.To < plan.Course.Len() {
		args = append(args, "--limit", fmt.Sprint(plan.Part.Len()))
	}
	return append(args, "--schedule", schedule.Format(steps))
}

// FileArgument returns a path in a form that cannot be taken for a flag.
func FileArgument(path string) string {
	switch {
	case path == "" || path == "-":
		return "-"
	case strings.HasPrefix(path, "-"):
		return "." + string(filepath.Separator) + path
	default:
		return path
	}
}

func puzzleFlags(p solver.Puzzle) []string {
	args := []string{"--start", p.Start.String(), "--goal", p.Goal.String()}
	if p.IsFirstToLast() {
		args = []string{"--rings", fmt.Sprint(p.Rings())}
	}
	if p.Towers != solver.MinTowers {
		args = append(args, "--towers", fmt.Sprint(p.Towers))
	}
	if !p.Variant.IsClassic() {
		args = append(args, "--variant", p.Variant.String())
	}
	return args
}
