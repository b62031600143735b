package rehearsal

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"hanoi/assets"
	"hanoi/internal/pack"
)

var swaps = flag.Int("swaps", 25, "how many packs TestSwappedValuesNeverCrash makes")

func example(t testing.TB) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(string(manual))[1]
}

func TestOurOwnPacksHaveNoMistake(t *testing.T) {
	own := &pack.Pack{}
	for _, item := range pack.Ours().Items {
		if item.Kind != pack.ARepair && item.Kind != pack.ALesson { // their packages have tests of their own
			own.Items = append(own.Items, item)
		}
		if item.Kind != pack.AFunction || !item.Level.Free {
			if pack.Path(pack.Chapters()).Find(item.Name) == nil {
				t.Errorf("%s is not on the path", item.Name)
			}
		}
	}
	for _, m := range Mistakes(t.Context(), own) {
		t.Error(m.Message)
	}
}

func TestAPackReadsAsEditorsSaveIt(t *testing.T) {
	clean := example(t)
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for i, text := range []string{clean, windows, "\ufeff" + windows, wide} {
		p, err := Read(t.Context(), strings.NewReader(text))
		if err != nil || p.Text != clean || len(p.Items) != 3 || p.Items[2].Name != "week7/lane" {
			t.Errorf("text %d: %+v, %v", i, p, err)
		}
	}
}

func TestEachMistakeIsNamedAtItsLine(t *testing.T) {
	const step = "id = 'a'\n[[step]]\nsay = 'x'\n"
	const play = step + "scene = { activity = 'play', rings = 2 }\n"
	const repair = "id = 'a'\n[[repair]]\nid = 'r'\nstarter = '''\npackage main\n\n"
	for _, c := range [][2]string{
		{"", "1: an id is needed"},
		{"id = 'a'\nid = 3", "2: "},
		{"id = 'a'\ntitle = 'caf\xe9'", "2: this line is not in UTF-8"},
		{"id = “a”", "1: unexpected character U+00E2 'â' at start of value; a word processor"},
		{"id = '../a'", "1: the id"},
		{play + "sya = 'x'", `5: there is no key "sya"`},
		{play + "do = 'jump'", `5: there is no action "jump"`},
		{play + "do = 'AD'", "5: the move AD is illegal"},
		{play + "do = 'AB AB'", "5: the move AB is illegal"},
		{play + "do = 3", "5: this is a TOML integer, where a text"},
		{play + "task = { reach = 'BB' }\nclaim = { least = 3, position = 'BA' }", `6: it claims that position is "BA"`},
		{step + "scene = { activity = 'play', rings = 2, goal = 'B' }", "4: only a play scene has a goal"},
		{play + "focus = 1", "2: play is worked by hand"},
		{play + "claim = { least = '4' }", `5: it claims that least is "4", but it is "3"`},
		{play + "task = { reach = 'CCC' }", "5: the task cannot reach"},
		{play + "choices = [{}, {}, {}, { right = true }]", "5: a question has at most 3"},
		{step + "scene = { activity = 'dance' }", `4: there is no activity "dance"`},
		{step + "scene = { activity = 'play', rings = 2, towers = 9 }", "4: towers must be from 3 to 8"},
		{step + "scene = { activity = 'play', rings = 64 }\ndo = 'solve'", "5: that takes more than the 255 moves"},
		{step + "scene = { activity = 'watch', rings = 1 }\nuntil = 'hold 1'", "5: the event"},
		{step + "scene = { activity = 'steps', rings = 2 }\ntask = { outcome = 'colision' }", `5: there is no outcome`},
		{step + "scene = { activity = 'steps', rings = 2 }\ntask = { outcome = 'deadlock' }", "5: the task is not done"},
		{"id = 'a'\n[[solver]]\nid = 's'\nrings = [64]", "4: there can be 12 counts"},
		{"id = 'a'\n[[solver]]\nid = 's'\nvariant = 'AB'", "2: "},
		{"id = 'a'\n[[solver]]\nid = 's'\n[[solver]]\nid = 'S'", `5: the id "S" is used twice`},
		{"id = 'a'\n[[challenge]]\nid = 'c'\nrings = 2\nwant = 'deadlock'", "5: the search finds no schedule"},
		{repair + "func main() { x }\n'''", "7: the starter does not compile"},
		{repair + "func main() {}\n'''", "4: the starter already does all"},
		{repair + "func main() {}\n'''\nfly = ['A BC']", "9: fly"},
	} {
		text, want := c[0], c[1]
		_, err := Read(t.Context(), strings.NewReader(text))
		mistakes, _ := errors.AsType[pack.Mistakes](err)
		if len(mistakes) == 0 || !strings.HasPrefix(fmt.Sprintf("%d: %s", mistakes[0].Line, mistakes[0].Message), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAllMistakesComeAtOnce(t *testing.T) {
	text := strings.NewReplacer(
		`"collision"`,
		`"solved"`,
		`"neighbours"`,
		`"next"`,
		"m.Land()",
		"m.Lnad()",
	).Replace(
		example(t),
	)
	_, err := Read(t.Context(), strings.NewReader(text))
	mistakes, _ := errors.AsType[pack.Mistakes](err)
	lines := strings.Split(text, "\n")
	for i, word := range []string{"solved", "next", "Lnad"} {
		if len(mistakes) != 3 || !strings.Contains(lines[mistakes[i].Line-1], word) {
			t.Fatalf("got %+v", []pack.Mistake(mistakes))
		}
	}
}

// read must end, with a pack or with mistakes whose lines exist.
func read(t *testing.T, text string) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	p, err := Read(ctx, strings.NewReader(text))
	mistakes, _ := errors.AsType[pack.Mistakes](err)
	for _, m := range mistakes {
		if m.Line < 1 || m.Line > strings.Count(text, "\n")+1 || m.Message == "" {
			t.Errorf("%q: got %+v", text, m)
		}
	}
	if (p == nil) == (err == nil) {
		t.Errorf("%q: got %v and %v", text, p, err)
	}
}

func seeds(t testing.TB) []string {
	const head = "id = 'a'\n"
	return append(assets.Lessons(), example(t), head+assets.Pack("challenges"), head+assets.Pack("functions"))
}

func FuzzRead(f *testing.F) {
	f.Add(example(f))
	f.Add(assets.Lessons()[0])
	f.Fuzz(read)
}

// A fuzzer's bytes rarely get past the syntax. This puts one value of a real pack in the place of another.
func TestSwappedValuesNeverCrash(t *testing.T) {
	value := regexp.MustCompile(`"[^"\n]{0,30}"|\b\d+\b|\btrue\b`)
	all := seeds(t)
	values := append(value.FindAllString(strings.Join(all, "\n"), -1), "0", "-1", "64", "99999999999", `""`, "nan",
		"[]", "{}")
	random := rand.New(rand.NewPCG(1, 1))
	for range *swaps {
		text := all[random.IntN(len(all))]
		for range 1 + random.IntN(4) {
			places := value.FindAllStringIndex(text, -1)
			at := places[random.IntN(len(places))]
			text = text[:at[0]] + values[random.IntN(len(values))] + text[at[1]:]
		}
		read(t, text)
	}
}
