package store

import (
	"errors"
	"hanoi/solver"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folderWith returns a folder in which one file has some text.
func folderWith(t *testing.T, thing Thing, text string) Folder {
	f := Folder(t.TempDir())
	must(t, os.WriteFile(f.Path(thing), []byte(text), 0o600))
	return f
}

func contents(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	must(t, err)
	return strings.TrimSpace(string(text))
}

// visit opens a window that changes its preferences and results, closes it, and returns its news.
func visit(t *testing.T, f Folder, change func(*Preferences, *Results)) (news []News) {
	var mu sync.Mutex
	tell := func(n News) {
		mu.Lock()
		defer mu.Unlock()
		news = append(news, n)
	}
	p, r := f.Preferences(), f.Results()
	prefs, results := f.KeepPreferences(p, tell), f.KeepResults(r, tell)
	change(&p, &r)
	prefs.Keep(p)
	results.Keep(r)
	must(t, errors.Join(prefs.Close(), results.Close()))
	return news
}

// The files in testdata were stored by those releases, and must always open whole.
func TestWhatEachReleaseStoredOpensWhole(t *testing.T) {
	for folder, want := range map[Folder]Preferences{
		"testdata/release-1.0": {Rings: 4, Speed: 2, Width: 960, Height: 640, Theme: "light"},
		"testdata/release-1.1": {Rings: 2, Speed: 10, Width: 1000, Height: 660, Theme: "light", Language: "python", Zoom: 90},
	} {
		if got := folder.Preferences(); got != want {
			t.Errorf("%s: got %+v", folder, got)
		}
	}
	want := Results{
		Best: map[Event]Score{{Rings: 1}: {Moves: 1}, {Rings: 2}: {Moves: 4}},
		Done: []string{"collide", "lesson-puzzle"},
	}
	if got := Folder("testdata/release-1.1").Results(); !got.Equal(want) {
		t.Errorf("got %+v", got)
	}
}

func TestAByteOrderMarkIsFine(t *testing.T) {
	for _, text := range []string{
		"\ufeff{\"rings\":9}\r\n",
		"\xff\xfe{\x00\"\x00r\x00i\x00n\x00g\x00s\x00\"\x00:\x009\x00}\x00",
	} {
		f := folderWith(t, PreferencesFile, text)
		if news := visit(t, f, func(*Preferences, *Results) {}); f.Preferences().Rings != 9 || news != nil {
			t.Errorf("%q: got %+v, with %+v", text, f.Preferences(), news)
		}
	}
}

func TestABadPreferenceCostsOnlyItself(t *testing.T) {
	want := Defaults()
	want.Language = "java"
	for _, bad := range []string{
		`"rings":"9"`, `"rings":65`, `"rings":0`, `"rings":2.5`, `"speed":0`, `"speed":[1]`,
		`"width":1e9`, `"height":-5`, `"zoom":300`, `"theme":"purple"`,
	} {
		f := folderWith(t, PreferencesFile, `{`+bad+`,"language":"java"}`)
		news := visit(t, f, func(*Preferences, *Results) {})
		named := len(news) == 1 && news[0].Kind == BadValues && strings.HasPrefix(bad[1:], news[0].Keys[0])
		if got := f.Preferences(); got != want || !named || !strings.Contains(contents(t, f.Path(PreferencesFile)), bad) {
			t.Errorf("%s: got %+v, with %+v", bad, got, news)
		}
	}
}

func TestTheSizeOfAMinimisedWindowIsPassedOver(t *testing.T) {
	want := Defaults()
	want.Rings = 9
	if got := folderWith(t, PreferencesFile, `{"rings":9,"width":0,"height":0}`).Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestWhatIsNotUnderstoodSurvivesASave(t *testing.T) {
	f := folderWith(t, PreferencesFile, `{"sound":{"on":true},"rings":9}`)
	const results = `{"best":{"3":2,"4":"x","5":40,"cyclic/3":15},"done":["b",{"id":7}],"later":[18446744073709551615]}`
	must(t, os.WriteFile(f.Path(ResultsFile), []byte(results), 0o600))
	if got := f.Results(); !got.Equal(Results{Best: map[Event]Score{{Rings: 5}: {Moves: 40}}, Done: []string{"b"}}) {
		t.Errorf("got %+v", got)
	}
	visit(t, f, func(p *Preferences, r *Results) {
		p.Rings = 4
		*r = r.WithBest(Event{Rings: 3}, Score{Moves: 9}).WithDone("a")
	})
	for thing, want := range map[Thing]string{
		PreferencesFile: `{"height":700,"rings":4,"sound":{"on":true},"speed":1,"width":1100}`,
		ResultsFile: `{"best":{"3":9,"4":"x","5":40,"cyclic/3":15},"done":["b",{"id":7},"a"],` +
			`"later":[18446744073709551615]}`,
	} {
		if got := contents(t, f.Path(thing)); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestAFileThatCannotBeReadIsKeptAndAnnounced(t *testing.T) {
	for _, thing := range []Thing{PreferencesFile, ResultsFile} {
		tooLong := `{"a":"` + strings.Repeat("a", largestObject) + `"}`
		for _, text := range []string{``, `null`, `[1,"a"]`, `{"rings":9,"spe`, tooLong} {
			f := folderWith(t, thing, text)
			news := visit(t, f,
				func(p *Preferences, r *Results) { p.Rings, *r = 4, r.WithBest(Event{Rings: 3}, Score{Moves: 7}) })
			if len(news) != 1 || news[0].Kind != Damaged || news[0].Thing != thing || contents(t, news[0].Path) != text {
				t.Errorf("%s with %.20q: the news is %+v", thing, text, news)
			}
			if f.Preferences().Rings != 4 || f.Results().Best[Event{Rings: 3}].Moves != 7 {
				t.Errorf("%s with %.20q: nothing new is saved", thing, text)
			}
		}
	}
}

func TestTwoWindowsKeepEachOthersPreferencesAndBestResults(t *testing.T) {
	f := Folder(t.TempDir())
	visit(t, f, func(p *Preferences, r *Results) {
		visit(t, f, func(p *Preferences, r *Results) {
			p.Speed = 9
			*r = r.WithBest(Event{Rings: 3}, Score{Moves: 7}).WithBest(Event{Rings: 4}, Score{Moves: 21})
		})
		p.Theme, *r = "light", r.WithBest(Event{Rings: 3}, Score{Moves: 9}).WithBest(Event{Rings: 4}, Score{Moves: 20})
	})
	if p, best := f.Preferences(), f.Results().Best; p.Speed != 9 || p.Theme != "light" ||
		best[Event{Rings: 3}].Moves != 7 ||
		best[Event{Rings: 4}].Moves != 20 {
		t.Errorf("got %+v and %v", p, best)
	}
}

func TestAFailedSaveIsReportedAndTriedAgain(t *testing.T) {
	for _, fixed := range []string{"before the quit", "at the quit", "never"} {
		synctest.Test(t, func(t *testing.T) {
			obstacle := folderWith(t, "config", "").Path("config")
			f := Folder(filepath.Join(obstacle, "hanoi"))
			var news []NewsKind
			keeper := f.KeepResults(Results{}, func(n News) { news = append(news, n.Kind) })
			keeper.Keep(Results{}.WithBest(Event{Rings: 3}, Score{Moves: 7}))
			time.Sleep(5*retryEvery + time.Second)
			want := []NewsKind{NotSaved}
			if fixed != "never" {
				must(t, os.Remove(obstacle))
			}
			if fixed == "before the quit" {
				time.Sleep(retryEvery)
				want = append(want, Recovered)
			}
			err := keeper.Close()
			saved := f.Results().Best[Event{Rings: 3}].Moves == 7
			if saved != (fixed != "never") || saved != (err == nil) || !slices.Equal(news, want) {
				t.Errorf("fixed %s: saved %v, with %v and the news %v", fixed, saved, err, news)
			}
		})
	}
}

func TestABestWithHintsSaysSoUntilItIsMatchedWithout(t *testing.T) {
	f := Folder(t.TempDir())
	for _, c := range []struct{ game, want Score }{
		{Score{9, false}, Score{9, false}},
		{Score{7, true}, Score{7, true}},
		{Score{8, false}, Score{7, true}},
		{Score{7, false}, Score{7, false}},
		{Score{7, true}, Score{7, false}},
	} {
		visit(t, f, func(_ *Preferences, r *Results) { *r = r.WithBest(Event{Rings: 3}, c.game) })
		if got := f.Results().BestOf(Event{Rings: 3}); got != c.want {
			t.Errorf("after %v the best is %v", c.game, got)
		}
	}
}

func TestEachNamedVariantHasItsOwnBest(t *testing.T) {
	f := Folder(t.TempDir())
	var want Results
	for i, v := range []solver.Variant{{}, solver.Neighbours(), solver.Cyclic()} {
		want = want.WithBest(Event{Rings: 2, Variant: v}, Score{Moves: uint64(10 + i), Hinted: i == 1})
	}
	visit(t, f, func(_ *Preferences, r *Results) { *r = want })
	if got := f.Results(); !got.Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTwoWindowsKeepEachOthersWork(t *testing.T) {
	f := Folder(t.TempDir())
	first := &workFile{folder: f, saved: f.Work(), tell: func(News) {}}
	second := &workFile{folder: f, saved: f.Work(), tell: func(News) {}}
	one, other := Piece{Text: "def hanoi:\n\t\"ü\"", Hints: 2}, Piece{Text: "package main"}
	if err := errors.Join(first.Save(Work{"one": one}), second.Save(Work{"other": other})); err != nil {
		t.Fatal(err)
	}
	if got := f.Work(); len(got) != 2 || got["one"] != one || got["other"] != other {
		t.Errorf("got %v", got)
	}
}

func TestWhatRelease12StoredOpensWhole(t *testing.T) {
	folder := Folder("testdata/release-1.2")
	work := folder.Work()
	if !strings.Contains(work["repair/wait"].Text, "wg.Done()") || work["repair/wait"].Hints != 4 ||
		work["lesson-puzzle"].Text != "1" || !strings.Contains(work["function/order"].Text, "move(src, dst)") {
		t.Errorf("got %+v", work)
	}
	results := folder.Results()
	if !results.IsDone("repair/wait") || !results.IsDone("function/order") || len(results.Best) != 1 {
		t.Errorf("got %+v", results)
	}
	if len(folder.Packs()) != 1 || folder.Preferences().Theme != "light" {
		t.Errorf("got %v and %+v", folder.Packs(), folder.Preferences())
	}
}
