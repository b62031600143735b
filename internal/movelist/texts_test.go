package movelist_test

import (
	"regexp"
	"strings"
	"testing"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

// A script is testdata/texts.txt: each case is a line "== flags => outcome", and
// then its text.
type scriptCase struct {
	heading, want, text string
	opt                 movelist.Options
}

var flagPattern = regexp.MustCompile(`--(\w+) ("[^"]*"|'[^']*'|\w+)`)

func options(t testing.TB, flags string) (opt movelist.Options) {
	t.Helper()
	for _, flag := range flagPattern.FindAllStringSubmatch(flags, -1) {
		value := strings.Trim(flag[2], `"'`)
		switch flag[1] {
		case "rings":
			opt.Rings = int(value[0] - '0')
		case "towers":
			opt.Towers = int(value[0] - '0')
		case "start":
			opt.Start, _ = solver.ParsePosition(value)
		case "goal":
			opt.Goal, _ = solver.ParsePosition(value)
		case "format":
			format, err := movelist.ParseFormat(value)
			if err != nil {
				t.Fatalf("%s: %v", value, err)
			}
			opt.Formats = append(opt.Formats, format)
		}
	}
	return opt
}

func script(t testing.TB) (cases []scriptCase) {
	for _, section := range strings.Split("\n"+sample(t, "texts.txt"), "\n== ")[1:] {
		heading, text, _ := strings.Cut(section, "\n")
		flags, want, _ := strings.Cut(heading, "=> ")
		cases = append(cases, scriptCase{heading: heading, want: want, text: text, opt: options(t, flags)})
	}
	return cases
}

func TestTexts(t *testing.T) {
	for _, c := range script(t) {
		if got := outcome(c.text, c.opt); !is(got, c.want) {
			t.Errorf("%s\n%s\ngot %s", c.heading, c.text, got)
		}
	}
}

func TestAFormatIsOfferedOnlyIfItMakesASolution(t *testing.T) {
	offers := 0
	for _, c := range script(t) {
		_, suggestion, offered := strings.Cut(outcome(c.text, c.opt), "judge those alone, use ")
		if !offered {
			continue
		}
		offers++
		c.opt.Formats = options(t, suggestion).Formats
		got := outcome(c.text, c.opt)
		if len(c.opt.Formats) == 0 || !strings.HasPrefix(got, "optimal") && !strings.HasPrefix(got, "solved") {
			t.Errorf("%s: with %s it is %s", c.heading, suggestion, got)
		}
	}
	if offers < 15 {
		t.Errorf("only %d formats were offered", offers)
	}
}

func TestBadFormats(t *testing.T) {
	for format, want := range map[string]string{
		"":                      "want {to}",
		"{from} to":             "want {to}",
		"{to}":                  "either {from} or {ring}",
		"{from} {to} {to}":      "{to} stands twice",
		"{disk} {from} {to}":    "there is no field {disk}",
		"{}{}{}{}{}{from} {to}": "at most 3",
	} {
		if _, err := movelist.ParseFormat(format); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", format, err)
		}
	}
}

func TestEveryLineIsGivenARole(t *testing.T) {
	roles := func(text string) (all string) {
		explain := func(_ int, role movelist.Role, _ string) { all += string(role) + " " }
		_, _ = movelist.Read(strings.NewReader(text), movelist.Options{Explain: explain})
		return all
	}
	for text, want := range map[string]string{
		"Hanoi\n[2, 1] [] []\nA->B\nok\nA->C\nok\nB->C\n\nBye": "title state move trace move trace move other ",
		"n = 1\nA->C\nn = 2\nA->B\nA->C\nB->C":                 "title move title move move move ",
		"A->B\nA->C\nERROR: cannot move from B to C\nBye":      "move move doubt ",
		"How many? Go from A to B\nGo from A to C\nThe end":    "move move other ",
		"Hello\nworld": "other other ",
	} {
		if got := roles(text); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}
