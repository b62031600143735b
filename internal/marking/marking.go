// Package marking judges a class's answers to a pack, and writes the marks as a spreadsheet.
// It takes no verdict from a student's file.
package marking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"hanoi/internal/alike"
	"hanoi/internal/exam"
	"hanoi/internal/handin"
	"hanoi/internal/inbox"
	"hanoi/internal/pack"
	"hanoi/internal/python"
)

// Options say what is marked, and how.
type Options struct {
	Pack     *pack.Pack
	Folder   string // or zip
	Python   string
	Commands map[string]exam.Command // that run solvers, by the extension of their files
	Timeout  time.Duration           // for one run or search; 0 for the usual
	Progress func(done, all int)     // is called by one goroutine at a time
}

// A Verdict is one of check's or prove's, or one of these.
type Verdict string

// The verdicts that only marking gives.
const (
	Missing    Verdict = "missing"
	Ambiguous  Verdict = "ambiguous" // several files could be the answer
	Unreadable Verdict = "unreadable"
	Unmarked   Verdict = "unmarked" // no command was named for its language
	Broken     Verdict = "broken"   // Go that does not compile
	Slow       Verdict = "slow"     // safe, with too little gain
	Passes     Verdict = "passes"   // a function that is built from lines
	Fails      Verdict = "fails"
)

// A Score is a share of a task's marks.
type Score float64

// The scores.
const (
	none Score = 0
	half Score = 0.5
	full Score = 1
)

// A Row is one student's mark for one task.
type Row struct {
	Student, Task string
	Score         Score
	Verdict       Verdict
	Reason        string

	likeness alike.Print
}

// A Sheet has a row for every student and task.
type Sheet struct {
	Rows     []Row
	Students int
	Skipped  []string // files that are nobody's
}

// A marker marks one class.
type marker struct {
	Options
	tasks      []*pack.Item
	findPython func() (python.Interpreter, error)
}

// Mark judges every answer, on all cores. An answer that is wrong in any way is no error.
func Mark(ctx context.Context, opt Options) (*Sheet, error) {
	m := &marker{Options: opt, tasks: handin.Tasks(opt.Pack)}
	if len(m.tasks) == 0 {
		return nil, errors.New("the pack has nothing to mark: no [[solver]], [[repair]] or [[function]]")
	}
	m.findPython = sync.OnceValues(func() (python.Interpreter, error) { return python.Find(ctx, opt.Python) })

	class, err := inbox.Open(opt.Folder, m.expected())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", opt.Folder, err)
	}
	if len(class.Students) == 0 {
		return nil, fmt.Errorf("%s has no student's folder, program or hand-in", opt.Folder)
	}

	rows, err := m.markAll(ctx, class.Students)
	if err != nil {
		return nil, err
	}
	tellApart(rows, class.Students)
	byName := func(a, b []Row) int { return cmp.Compare(strings.ToLower(a[0].Student), strings.ToLower(b[0].Student)) }
	slices.SortStableFunc(rows, byName)
	return &Sheet{Rows: slices.Concat(rows...), Students: len(rows), Skipped: class.Skipped}, nil
}

func (m *marker) expected() inbox.Expected {
	e := inbox.Expected{Extensions: slices.Concat(languages, []string{handin.Extension})}
	e.Extensions = slices.AppendSeq(e.Extensions, maps.Keys(m.Commands))
	for _, task := range m.tasks {
		e.Tasks = append(e.Tasks, handin.IDOf(m.Pack, task))
	}
	return e
}

// markAll returns each student's rows.
func (m *marker) markAll(ctx context.Context, students []*inbox.Student) ([][]Row, error) {
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)

	waiting := make(chan int, len(students))
	for i := range students {
		waiting <- i
	}
	close(waiting)

	rows := make([][]Row, len(students))
	finished := make(chan error)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range waiting {
				var err error
				rows[i], err = m.markStudent(ctx, students[i])
				finished <- err
			}
		}()
	}
	for done := range students {
		if err := <-finished; err != nil {
			giveUp(err)
		}
		m.Progress(done+1, len(students))
	}
	return rows, context.Cause(ctx)
}

func (m *marker) markStudent(ctx context.Context, s *inbox.Student) ([]Row, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	name, answers := m.answersOf(s)
	var rows []Row
	for i, task := range m.tasks {
		row, err := m.judge(ctx, task, answers[i])
		if err != nil {
			return nil, err
		}
		row.Student, row.Task = name, handin.IDOf(m.Pack, task)
		rows = append(rows, row)
	}
	return rows, nil
}

// tellApart adds to each name that two students have.
func tellApart(rows [][]Row, students []*inbox.Student) {
	count := map[string]int{}
	for _, own := range rows {
		count[own[0].Student]++
	}
	for i, own := range rows {
		if name := own[0].Student; count[name] > 1 {
			for task := range own {
				own[task].Student = fmt.Sprintf("%s (%s)", name, students[i].Detail)
			}
		}
	}
}
