package marking

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/alike"
	"hanoi/internal/child"
	"hanoi/internal/disk"
	"hanoi/internal/exam"
	"hanoi/internal/inbox"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/python"
	"hanoi/internal/words"
)

// mostBeside is how many more files of its language a solver can be given.
const mostBeside = 20

// judgeSolver runs a copy, so that nothing which it writes lands among the answers.
func (m *marker) judgeSolver(ctx context.Context, s *pack.Solver, a answer, data []byte) (row Row, err error) {
	stem, extension := "answer", ".py"
	if a.file != nil {
		stem, extension = inbox.Split(a.file.Name)
	}
	runner, err := m.runnerFor(extension)
	if err != nil {
		return row, err
	}
	if runner == nil {
		return Row{Verdict: Unmarked, Reason: fmt.Sprintf("No command was given to run a %s file.", extension)}, nil
	}

	name := disk.SafeName(stem) + extension
	files := filesBeside(a, extension)
	files[name] = data
	err = disk.InScratch(files, func(folder string) error {
		path := filepath.Join(folder, name)
		likeness := alike.Of(withImports(path, files), extension) // before the program can change its files
		row, err = m.examine(ctx, s, runner, path)
		row.likeness = likeness
		return err
	})
	return row, err
}

// withImports returns a program's text, and then those of the files beside it that it names.
func withImports(path string, files map[string][]byte) string {
	textOf := func(name string) string {
		source, _ := python.ReadSource(filepath.Join(filepath.Dir(path), name))
		return strings.Join(source.Lines, "\n") + "\n"
	}
	own := textOf(filepath.Base(path))
	all := own
	for _, name := range slices.Sorted(maps.Keys(files)) {
		stem, _ := inbox.Split(name)
		imports := regexp.MustCompile(`(?m)^\s*(import|from) .*\b` + regexp.QuoteMeta(stem) + `\b`)
		if name != filepath.Base(path) && imports.MatchString(own) {
			all += textOf(name)
		}
	}
	return all
}

// runnerFor returns what runs a file with some extension, or nil.
func (m *marker) runnerFor(extension string) (exam.Runner, error) {
	if command, given := m.Commands[extension]; given {
		return command, nil
	}
	if extension == ".py" {
		return m.findPython()
	}
	return nil, nil
}

// filesBeside returns those that an answer may import.
func filesBeside(a answer, extension string) map[string][]byte {
	files := map[string][]byte{}
	for _, f := range a.beside {
		stem, its := inbox.Split(f.Name)
		if its != extension || len(files) == mostBeside {
			continue
		}
		if data, err := f.Read(mostAnswerBytes); err == nil { // else the import fails, and says so
			files[disk.SafeName(stem)+extension] = data
		}
	}
	return files
}

func (m *marker) examine(ctx context.Context, s *pack.Solver, with exam.Runner, path string) (Row, error) {
	source, err := python.ReadSource(path)
	if err != nil {
		return Row{}, err
	}
	opt := s.Options(path)
	opt.Timeout = m.Timeout
	report, err := exam.ExamineWith(ctx, with, source, opt)
	if errors.Is(err, child.ErrNotStarted) {
		return Row{}, err
	}
	var row Row
	if err != nil {
		row.Verdict, row.Reason = Unreadable, words.Ended(words.Sentence(words.Excerpt(err.Error(), 400)))
		return row, nil
	}

	verdict := report.Telling.Verdict
	row.Verdict, row.Reason = Verdict(verdict), narrate.ScriptMarked(report)
	switch {
	case verdict.Good() && s.IsWasteful(report):
		row.Score = half
	case verdict.Good():
		row.Score = full
	}
	return row, nil
}
