package marking

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"hanoi/internal/exam"
	"hanoi/internal/handin"
	"hanoi/internal/pack"
	"hanoi/internal/rehearsal"
	"hanoi/internal/store"
)

const row = `def go(n, a, c):
    if n:
        go(n - 1, a, c)
        print(a, "->", "B")
        go(n - 1, c, a)
        print("B", "->", c)
        go(n - 1, a, c)

go(int(input()), "A", "C")
`

// week7 is the manual's example.
func week7(t testing.TB) *pack.Pack {
	t.Helper()
	manual, _ := os.ReadFile("../../docs/packs.md")
	p, err := pack.Read(bytes.NewReader(regexp.MustCompile("(?s)```toml\n(.*?)```").FindSubmatch(manual)[1]))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// lane returns the starter, with a lock from before one stage until after another.
func lane(t testing.TB, from, to string) string {
	text := week7(t).Items[2].Repair.Starter + "\nvar mu sync.Mutex\n"
	text = strings.Replace(text, "m."+from+"()", "mu.Lock(); m."+from+"()", 1)
	return strings.Replace(text, "m."+to+"()", "m."+to+"(); mu.Unlock()", 1)
}

type files map[string]string

func (all files) folder(t testing.TB) string {
	folder := t.TempDir()
	for name, text := range all {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func (all files) zipped() string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range all {
		w, _ := archive.Create(name)
		_, _ = w.Write([]byte(text))
	}
	_ = archive.Close()
	return out.String()
}

// marks returns the rows as "student task score verdict same_as: reason".
func marks(t *testing.T, opt Options) (rows []string) {
	t.Helper()
	if opt.Pack == nil {
		opt.Pack = week7(t)
	}
	if opt.Timeout == 0 {
		opt.Timeout = time.Minute // so that a busy machine changes no verdict
	}
	opt.Progress, opt.Python = func(int, int) {}, os.Getenv("HANOI_TEST_PYTHON")
	sheet, err := Mark(t.Context(), opt)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := sheet.WriteCSV(&out); err != nil {
		t.Fatal(err)
	}
	cells, err := csv.NewReader(&out).ReadAll()
	if err != nil || strings.Join(cells[0], " ") != "student task score verdict reason same_as" {
		t.Fatal(cells, err)
	}
	for _, c := range cells[1:] {
		rows = append(rows, strings.TrimSpace(strings.Join(c[:4], " ")+" "+c[5])+": "+c[4])
	}
	return rows
}

func expect(t *testing.T, rows []string, want ...string) {
	t.Helper()
	if len(rows) != len(want) {
		t.Fatalf("got %s", strings.Join(rows, "\n"))
	}
	for i, pattern := range want {
		if !regexp.MustCompile("^" + pattern).MatchString(rows[i]) {
			t.Errorf("got %s\nwant %s", rows[i], pattern)
		}
	}
}

func TestEachKindOfAnswerGetsItsRow(t *testing.T) {
	folder := files{
		"ada/row.py": row, "ada/lane.go": lane(t, "Cross", "Cross"), "ada/.DS_Store": "",
		"Bea/ROW.PY": "\ufeff# mine\r\n" + strings.ReplaceAll(row, "go(", "solve("), "Bea/lane.go": lane(t, "Lift", "Land"),
		"cy/row.py": "while True: print('x' * 999)", "cy/lane.go": week7(t).Items[2].Repair.Starter,
		"di/main.py": "from helper import *", "di/helper.py": row, "di/lane/main.go": "package main\nfunc main() { x }",
		"ed/row.py.txt": "open('lane.go', 'w')\nraise ValueError('=1+1')", "ed/lane.docx": "",
		"=flo/row (1).py": "from helper import *", "=flo/helper.py": row, "=flo/fix.go": "package main\nfunc main() {}",
		"gus.java": "class A {}", "notes.txt": "",
	}.folder(t)
	expect(t, marks(t, Options{Folder: folder}),
		"'=flo row 1 optimal: Right", "'=flo lane 0 unfinished: .*the file fix.go",
		"ada row 1 optimal Bea: ", "ada lane 1 safe: Safe",
		"Bea row 1 optimal ada: ", "Bea lane 0.5 slow: Safe, but too slow",
		"cy row 0 endless: .*goes on printing", "cy lane 0 collision: This is the starter",
		"di row 0 ambiguous: .*helper.py and main.py", "di lane 0 broken: Line 2",
		"ed row 0 crashed: .*line 2", "ed lane 0 missing: There is no lane.go, only lane.docx",
		"gus row 0 unmarked: .*java", "gus lane 0 missing",
	)
	if _, err := os.Stat(filepath.Join(folder, "ed", "lane.go")); err == nil {
		t.Error("an answer has written among the answers")
	}
}

func TestAnAnswerThatHangsCostsOnlyItsRow(t *testing.T) {
	folder := files{
		"a/row.py":  "input()\nwhile True: pass",
		"a/lane.go": "package main\nfunc main() { for i := 0; ; i++ {} }",
	}.folder(
		t,
	)
	expect(t, marks(t, Options{Folder: folder, Timeout: 300 * time.Millisecond}), "a row 0 endless",
		"a lane 0 (endless|unknown)")
}

func TestDownloadsAreReadAsTheyCome(t *testing.T) {
	const text = "package main\nfunc main() {}"
	moodle := files{
		"Ada Byron_11_assignsubmission_file_/lane.go": text,
		"Bo_12_assignsubmission_file/work.zip": files{
			`work\lane.go`:       text + " ",
			"__MACOSX/._lane.go": "",
		}.zipped(),
		"Bo_13_assignsubmission_onlinetext_/onlinetext.html": "",
	}
	canvas := files{"byronada_LATE_11_901_lane-1.go": text, "bo_12_902_my_answer.go": text}
	class := files{"class/bo/lane.go": text, "class/byronada/x.go": text}
	sections := files{"mon/a/lane.go": text, "mon/b/lane.go": text, "tue/a/lane.go": text, "tue/c/lane.go": text}
	bos := func(name, text string) string { return files{"bo.zip": files{name: text}.zipped()}.folder(t) }
	both := []string{"bo lane 0 unfinished byronada", "byronada lane 0 unfinished bo"}
	three := []string{"Ada Byron lane 0 unfinished", `Bo \(12\) lane 0 unfinished`, `Bo \(13\) lane 0 missing`}
	for name, c := range map[string]struct {
		path string
		want []string
	}{
		"Moodle":         {moodle.folder(t), three},
		"Moodle's zip":   {filepath.Join(files{"all.zip": moodle.zipped()}.folder(t), "all.zip"), three},
		"Canvas":         {canvas.folder(t), both},
		"Canvas's zip":   {files{"submissions.zip": canvas.zipped(), "week7.toml": ""}.folder(t), both},
		"a zipped class": {files{"a.zip": class.zipped()}.folder(t), both},
		"lone files":     {files{"bo.go": text, "byronada_lane.go": text}.folder(t), both},
		"a zip beside its folder": {files{"all.zip": canvas.zipped(), "all/bo_12_902_my_answer.go": text,
			"all/byronada_LATE_11_901_lane-1.go": text}.folder(t), both},
		"screenshots": {files{"cs_101_2026_fall/bo/lane.go": text, "cs_101_2026_fall/bo/IMG_2026_10_1.png": "",
			"cs_101_2026_fall/byronada/lane_2026_10_1.go": text}.folder(t), both},
		"sections": {sections.folder(t),
			[]string{"mon/a lane", "mon/b lane", "tue/a lane", "tue/c lane"}},
		"one student":        {files{"bo/src/lane.go": text}.folder(t), []string{"bo lane 0 unfinished"}},
		"a broken zip":       {files{"bo.zip": "PK"}.folder(t), []string{"bo lane 0 unreadable: bo.zip cannot be read"}},
		"a path that leaves": {bos("../../lane.go", text), []string{"bo lane 0 missing"}},
		"a huge file":        {bos("lane.go", strings.Repeat(" ", 2<<20)), []string{"bo lane 0 unreadable: .*1 MiB"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := week7(t)
			p.Items = p.Items[2:]
			expect(t, marks(t, Options{Pack: p, Folder: c.path}), c.want...)
		})
	}
}

func read(t *testing.T, text string) *pack.Pack {
	t.Helper()
	p, err := pack.Read(strings.NewReader("id = 'p'\n" + text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestASolverMustBeRightForEveryCountOfItsOwnTask(t *testing.T) {
	p := read(t, "[[solver]]\nid = 'go'\nleast = true\n[[solver]]\nid = 'go-row'\nvariant = 'neighbours'")
	folder := files{
		"a_go.py":     row,
		"a_go-row.py": row,
		"b_go-row.py": strings.Replace(
			row,
			`go(int(input()), "A", "C")`,
			"n = int(input())\ngo(n, 'A', 'C' if n > 1 else None)",
			1,
		),
	}.folder(t)
	expect(
		t,
		marks(t, Options{Pack: p, Folder: folder}),
		"a go 0.5 solved",
		"a go-row 1 optimal",
		"b go 0 missing",
		"b go-row 0 ",
	)
}

func TestNamesThatAreGivenAreNotTheStudents(t *testing.T) {
	p := read(t, "[[repair]]\nid = 'r'\nstarter = 'package main; func f() { bad() }'\n"+
		`fixed = "func bad() { panic(1) }; func good() {}; func main() { f() }"`)
	folder := files{"a.go": "package main; func f() { good() }", "b.go": "package main; func f() { bad() }",
		"c.go": "package main; func f() {}; func bad() {}"}.folder(t)
	expect(
		t,
		marks(t, Options{Pack: p, Folder: folder}),
		"a r 1 safe: ",
		"b r 0 panic: This is the starter.*lines after 1",
		"c r 0 broken: .*bad is given",
	)
}

func TestAHandInIsJudgedAfresh(t *testing.T) {
	p := week7(t)
	work := store.Work{"week7/row": {Text: row}, "week7/lane": {Text: lane(t, "Lift", "Lift"), Hints: 1}}
	text := handin.Of("Ada", p, work).Text()
	folder := files{
		"week7.json":     strings.Replace(text, `"hints": 1`, `"hints": 1, "verdict": "safe", "score": 1`, 1),
		"week7 (1).json": strings.Replace(strings.Replace(text, "Ada", "Bo", 1), `"week7"`, `"week6"`, 1),
		"Cy/week7.json":  text[:40],
	}.folder(t)
	expect(t, marks(t, Options{Folder: folder}),
		"Ada row 1 optimal", "Ada lane 0 collision: .*Hints used: 1 of 1",
		"Bo row 0 unreadable: .*for the pack “week6”", "Bo lane 0 unreadable",
		"Cy row 0 unreadable: .*damaged", "Cy lane 0 unreadable")
}

func TestTotalsHaveARowForEachStudent(t *testing.T) {
	sheet := Sheet{Students: 2, Rows: []Row{
		{Student: "-a", Task: "x", Score: half}, {Student: "-a", Task: "y", Score: full},
		{Student: "b", Task: "x"}, {Student: "b", Task: "y"},
	}}
	var out strings.Builder
	if err := sheet.WriteTotals(&out); err != nil || out.String() != "student,x,y,total\n'-a,0.5,1,1.5\nb,0,0,0\n" {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestOurOwnFunctionsAreMarked(t *testing.T) {
	p := *pack.Ours()
	p.Items = []*pack.Item{p.Find("function/order"), p.Find("function/bug-last-call")}
	right := p.Items[0].Level.Start
	right.Program = p.Items[0].Level.Solution
	work := store.Work{
		"function/order":         {Text: right.String(), Hints: 99},
		"function/bug-last-call": {Text: p.Items[1].Level.Start.String()},
	}
	folder := files{"a.json": handin.Of("Ada", &p, work).Text()}.folder(t)
	expect(t, marks(t, Options{Pack: &p, Folder: folder}),
		"Ada function-order 1 passes: .*solution was shown", "Ada function-bug-last-call 0 fails: Line 5")
}

func TestAnotherLanguageIsRunByItsCommand(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs sh")
	}
	const script = `go() { [ $1 = 0 ] || { go $(($1-1)) $2 $3; echo "$2 to B"
go $(($1-1)) $3 $2; echo "B to $3"; go $(($1-1)) $2 $3; }; }
go $1 A C`
	folder := files{"a.sh": script, "b.sh": "echo no >&2; exit 3"}.folder(t)
	expect(t,
		marks(t, Options{Folder: folder, Commands: map[string]exam.Command{".sh": exam.ParseCommand(`sh "{file}" {n}`)}}),
		"a row 1 optimal", "a lane 0 missing", "b row 0 crashed: .*exit status 3: no", "b lane 0 missing")
}

// BenchmarkClass marks students with a Python task and a Go task each, and reports the most memory in use.
func BenchmarkClass(b *testing.B) {
	for _, count := range []int{120, 1200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			all := files{}
			for i := range count {
				all[fmt.Sprintf("s%d/row.py", i)] = fmt.Sprintf("%s\nx = %d\n",
					strings.Replace(row, "c, a)", []string{"c, a)", "a, c)"}[i%2], 1), i)
				all[fmt.Sprintf("s%d/lane.go", i)] = lane(b, []string{"Lift", "Cross", "Land"}[i%3],
					[]string{"Land", "Cross", "Land"}[i%3])
			}
			var most uint64
			opt := Options{Pack: week7(b), Folder: all.folder(b), Progress: func(done, _ int) {
				if done%40 == 0 {
					var stats runtime.MemStats
					runtime.GC()
					runtime.ReadMemStats(&stats)
					most = max(most, stats.HeapAlloc)
				}
			}}
			for b.Loop() {
				if _, err := Mark(b.Context(), opt); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(most)/1e6, "live-MB")
		})
	}
}

// The files in testdata and in the store's were written by that release, and must always be marked alike.
func TestAPackAndHandInsOfRelease12AreMarked(t *testing.T) {
	text, _ := os.ReadFile("../store/testdata/release-1.2/packs/week7.toml")
	p, err := pack.Read(bytes.NewReader(text))
	if err != nil || len(rehearsal.Mistakes(t.Context(), p)) > 0 || len(p.Items) != 3 {
		t.Fatal(p, err)
	}
	rows := strings.Join(marks(t, Options{Pack: pack.Ours(), Folder: "testdata/release-1.2"}), "\n")
	for _, want := range []string{"Ada repair-wait 1 safe", "Ada function-order 1 passes"} {
		if !strings.Contains(rows, want) {
			t.Errorf("%s is not in %s", want, rows)
		}
	}
}
