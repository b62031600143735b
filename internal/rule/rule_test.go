package rule

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestTheManualHasEveryRuleInTheTablesOwnWords(t *testing.T) {
	manual, err := os.ReadFile("../../docs/lab.md")
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for _, n := range Ladder() {
		rows = append(rows, fmt.Sprintf("| `%s` | %s | %s |", n, n.Title(), n.Summary()))
	}
	for _, who := range whos {
		rows = append(rows, fmt.Sprintf("| `%s` | %s |", who.Name, who.Words))
	}
	for _, what := range whats {
		rows = append(rows, fmt.Sprintf("| `%s` | %s |", what.Name, what.Words))
	}
	for _, row := range rows {
		if !strings.Contains(string(manual), row) {
			t.Errorf("docs/lab.md lacks the row\n%s", row)
		}
	}
}
