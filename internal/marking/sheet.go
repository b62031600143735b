package marking

import (
	"encoding/csv"
	"fmt"
	"io"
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
