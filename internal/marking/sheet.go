package marking

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanoi/internal/alike"
)

// mostAlike is how many students one cell names.
const mostAlike = 30

// WriteCSV writes the rows under a heading.
func (s *Sheet) WriteCSV(to io.Writer) error {
	type kind struct {
		task     string
		likeness alike.Print
	}
	groups := map[kind][]string{}
	for _, row := range s.Rows {
		if key := (kind{row.Task, row.likeness}); row.likeness != (alike.Print{}) {
			groups[key] = append(groups[key], row.Student)
		}
	}

	out := csv.NewWriter(to)
	_ = out.Write([]string{"student", "task", "score", "verdict", "reason", "same_as"}) // Error has any that fails
	for _, row := range s.Rows {
		same := others(groups[kind{row.Task, row.likeness}], row.Student)
		cells := []string{row.Student, row.Task, fmt.Sprint(row.Score), string(row.Verdict), row.Reason, same}
		for i, cell := range cells {
			cells[i] = asText(cell)
		}
		_ = out.Write(cells)
	}
	out.Flush()
	return out.Error()
}

// WriteTotals writes a row for each student, with each task's score and their sum.
func (s *Sheet) WriteTotals(to io.Writer) error {
	tasks := len(s.Rows) / s.Students
	heading := []string{"student"}
	for _, row := range s.Rows[:tasks] {
		heading = append(heading, row.Task)
	}
	table := [][]string{append(heading, "total")}
	for own := range slices.Chunk(s.Rows, tasks) {
		cells, total := []string{asText(own[0].Student)}, none
		for _, row := range own {
			cells = append(cells, fmt.Sprint(row.Score))
			total += row.Score
		}
		table = append(table, append(cells, fmt.Sprint(total)))
	}
	return csv.NewWriter(to).WriteAll(table)
}

// others names all of a group but one.
func others(group []string, one string) string {
	var names []string
	for _, name := range group {
		if len(names) == mostAlike && len(group)-1 > mostAlike {
			names = append(names, fmt.Sprintf("and %d more", len(group)-1-mostAlike))
			break
		}
		if name != one {
			names = append(names, name)
		}
	}
	return strings.Join(names, "; ")
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if cell != "" && strings.ContainsRune("=+-@\t\r", rune(cell[0])) {
		return "'" + cell
	}
	return cell
}

// Count returns how many rows have a verdict.
func (s *Sheet) Count(v Verdict) (count int) {
	for _, row := range s.Rows {
		if row.Verdict == v {
			count++
		}
	}
	return count
}
