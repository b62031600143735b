package savedgame

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hanoi/solver"
)

const (
	header  = "# Hanoi ATC game\n# towers: 4 start: CBA goal: DDD\n"
	played  = "Move ring 2 from B to D\nMove ring 1 from C to B\n"
	example = header + played
)

func written(t *testing.T, g Game) string {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, g); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAGameOpensAsAnyEditorSavesItAndIsWrittenAsBefore(t *testing.T) {
	crlf := strings.ReplaceAll(example, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(example)
	for name, text := range map[string]string{
		"as it is": example, "CR LF": crlf, "a byte order mark": "\ufeff" + example, "UTF-16LE": little, "UTF-16BE": big,
		"no last line end": strings.TrimSpace(example), "blank lines": "\n" + strings.ReplaceAll(example, "\n", " \n\n"),
	} {
		g, err := Read(strings.NewReader(text))
		if err != nil || !Recognises([]byte(text)) {
			t.Fatalf("%s: not read: %v", name, err)
		}
		if got := written(t, g); got != example {
			t.Errorf("%s: written as %q", name, got)
		}
	}
}

func TestAnyGameComesBackWhole(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		p := solver.Classic(1+rng.IntN(solver.MaxRings), 3+rng.IntN(6))
		anyTower := func() solver.Tower { return solver.Tower(rng.IntN(p.Towers)) }
		for r := range solver.Ring(p.Rings()) {
			p = p.From(p.Start.Place(r+1, anyTower())).To(p.Goal.Place(r+1, anyTower()))
		}
		var moves []solver.Move
		at := p.Start
		for range rng.IntN(20) {
			from := anyTower()
			m := solver.Move{Ring: at.Top(from), From: from, To: anyTower()}
			if next, err := p.Apply(at, m); err == nil {
				at, moves = next, append(moves, m)
			}
		}
		helped := p.Towers > 5
		file := written(t, Game{Puzzle: p, Moves: slices.Values(moves), Helped: helped})
		g, err := Read(strings.NewReader(file))
		if err != nil || g.Puzzle != p || g.Helped != helped || !slices.Equal(slices.Collect(g.Moves), moves) {
			t.Fatalf("got %+v, %v from\n%s", g, err, file)
		}
	}
}

func TestAnUnknownSettingIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]SettingError{
		header + "# variant: cyclic\n" + played:                         {3, "variant"},
		header + "variant = cyclic\n" + played:                          {3, "variant"},
		header + "# my game\n" + played + "#Rule=adjacent\n":            {6, "Rule"},
		strings.Replace(example, "DDD", "DDD moves: only next door", 1): {2, "moves"},
		strings.Replace(example, "goal", "gaol", 1):                     {2, "gaol"},
		strings.Replace(example, "to D", "to D  # speed: 2", 1):         {3, "speed"},
		strings.Replace(example, "game", "game, variant: cyclic", 1):    {1, "variant"},
	} {
		_, err := Read(strings.NewReader(text))
		var got *SettingError
		if !errors.As(err, &got) || *got != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestANewerVersionIsRefusedAsSuch(t *testing.T) {
	for text, want := range map[string]VersionError{
		header + "# variant: cyclic\n# version: 3\n" + played:      {4, "3"},
		strings.Replace(example, "DDD", "DDD version=12", 1):       {2, "12"},
		"# Hanoi ATC variant game, version 3\nall else may change": {1, "3"},
	} {
		_, err := Read(strings.NewReader(text))
		var got *VersionError
		if !errors.As(err, &got) || *got != want || !Recognises([]byte(text)) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAnyOtherChangeIsAnEdit(t *testing.T) {
	for text, line := range map[string]int{
		header + "# note: my first try\n" + played:          3,
		header + "# TODO: faster\n" + played:                3,
		header + "# version 2 of my notes\n" + played:       3,
		header + "from=B to=D\n":                            3,
		header + "# version: 1\n" + played:                  3,
		example + "B -> D\n":                                5,
		example + "Move ring 3 from A to B\n":               5,
		example + "Move ring 3 fr":                          5,
		strings.Replace(example, "DDD", "DD", 1):            2,
		strings.Replace(example, "game", "game of mine", 1): 1,
		"# Hanoi ATC game\n" + played:                       2,
	} {
		_, err := Read(strings.NewReader(text))
		var got *EditError
		if !errors.As(err, &got) || got.Line != line {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
