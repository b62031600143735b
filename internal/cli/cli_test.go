package cli

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
)

// hanoi runs a pipeline of command lines, and returns the last one's results.
func hanoi(pipeline string) (code int, stdout, stderr string) {
	for line := range strings.SplitSeq(pipeline, "|") {
		var out, errs bytes.Buffer
		code = Main(strings.Fields(line), strings.NewReader(stdout), &out, &errs)
		stdout, stderr = out.String(), errs.String()
	}
	return code, stdout, stderr
}

func headless(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
}

func TestCommands(t *testing.T) {
	headless(t)
	for _, c := range []struct {
		line string
		code int
		want string // in stdout, or for exit code 2 in stderr
	}{
		{"--version", 0, "hanoi 1."},
		{"--help", 0, "hanoi check FILE"},
		{"run --help", 0, "--clock"},
		{"run --rings 3 --json --record r.jsonl", 0,
			`{"outcome":"solved","moves":7,"peak_airborne":3,"peak_threads":6,"holds":7,"elapsed_ms":7312,`},
		{"audit r.jsonl --json", 0, `{"moves":7,"sound":true}`},
		{"run r.jsonl --threads 1", 0, "1.00×"},
		{"run --rings 2 --speed 100 --clock real --json", 0, `"solved"`},
		{"run --rings 64 --skip 18446744073709551610 --limit 3 --json", 0, `"outcome":"stopped","moves":3`},
		{"run --rings 64 --skip 18446744073709551615 --record end.jsonl --json", 0, `"outcome":"solved","moves":0`},
		{"audit end.jsonl", 0, "Sound"},
		{"run --rule locks --record bad.jsonl", 1, "Ring 1 (move 3) has column C and needs the lane"},
		{"audit --json bad.jsonl", 1, `"sound":false`},
		{"prove --rings 4 --json", 0, `{"verdict":"safe","states":362,"freezes":1777}`},
		{"prove --rule nearby --rings 2 --json --record p.jsonl", 1, `"schedule":["1","1","1","2","3","2"],"reason":"Ring 2`},
		{"prove --rule last2/rest --rings 4 --towers 4", 1, "hanoi --rule last2/rest --rings 4 --towers 4 --schedule 1,1,"},
		{"prove --rule none --threads 1 --rings 3 --record p.jsonl", 0, "Safe on this puzzle"},
		{"run p.jsonl --schedule 1,1,1,2,3,2", 1, "Collision"},
		{"prove --rings 64 --json", 1, `"verdict":"unknown"`},
		{"run --rings 64 --schedule 1,1,1,2@70 --json --record s.jsonl", 0, `"outcome":"stopped","moves":1`},
		{"audit s.jsonl", 0, "Sound"},
		{"run --rule tickets --json", 0, `"solved"`},
		{"run --rule biglock --rings 3 --json", 1, `"misordered"`},
		{"run --schedule 1,3", 2, "step 2 cannot be made: move 3 has to wait"},
		{"run --schedule 1 --lag 1s", 2, "--schedule cannot go with --lag"},
		{"run --rule earlier/all", 2, "WHAT one of body, leg"},
		{"export -o a.gif --size 1921x1080", 2, "a GIF can be from 160x90 to 1920x1080"},
		{"export -o a.png --size 4000x100", 2, "to 3840x2160"},
		{"export -o a.png --size big", 2, "such as 1920x1080"},
		{"--schedule 1 --tab play", 2, "cannot go with --tab play"},
		{"--challenge 9", 2, "from 1 to 8"},
		{"mark built-in", 2, "needs a PACK, and then the FOLDER"},
		{"mark . built-in", 2, "The pack comes first"},
		{"mark built-in nowhere", 2, "nowhere"},
		{"mark built-in . --run .x=nothing-like-it_{file}", 2, "there is no program"},
		{"check a.toml --rings 3", 2, "--rings cannot go with a pack"},
		{"run a.toml", 2, "is a pack"},
		{"export --lesson 1 -o a.gif", 2, "slides need -o with a folder"},
		{"--challenge 1 --rings 3", 2, "a challenge has its own puzzle"},
		{"prove --rule none --record missing/p.jsonl", 2, "--record"},
		{"run --loss 1 --json", 1, `"stalled"`},
		{"solve --rings 64 --json", 0, `"moves":18446744073709551615`},
		{"solve --rings 3 --skip 3 --json", 0, `"moves":4,"shortest":true,"start":"BBA"`},
		{"solve --rings 64 --skip 9223372036854775807 --limit 1", 0, "Move ring 64 from A to C\n"},
		{"solve --rings 8 --towers 4 | check - --json", 0, `"minimum":33,"moves":33`},
		{"solve --rings 9 --towers 5 | check - --json", 0, `"minimum":null`},
		{"solve --start BBA --goal AAB | check -", 0, "Optimal for 3 rings from BBA to AAB.\n3 rings in 5 moves"},
		{"solve --rings 3 | check - --goal BBB", 1, "Unfinished"},
		{"solve --rings 3 --skip 2 | check - --rings 3 --json", 1, `"first_bad_move":2`},
		{"solve --rings 3 --limit 4 | run - --json", 1, `"outcome":"stopped","moves":4`},
		{"solve --rings 3 --limit 4 | run - --limit 1", 0, "Stopped after move 1"},
		{"solve --rings 3 --goal BBB | check -", 0, "to B (inferred).\nCAREFUL: The rings end on B, not on C"},
		{"solve --rings 3 | check - --goal BBB --json", 1, `"expected":"ring 1 from A to B","explanation"`},
		{"solve --rings 3 | check - --goal BBB --json", 1, `"first_detour":1`},
		{"solve --rings 2 | check - --json", 0, `"runs":1`},
		{"solve --rings 2 | check - --explain", 0, "     2  move   Move ring 2 from A to C\n"},
		{"solve --rings 2 | check - --format from{to}to{from}", 1, "prints each move's target before its source"},
		{"solve --rings 2 | run - --format from{from}to{to}", 0, "this list is optimal"},

		{"check - --format {disk}", 2, "there is no field {disk}"},
		{"run --format {from}{to}", 2, "--format needs a FILE"},
		{"export -o a.gif --rings 4 --speed 0.2", 2, "longer than the 60 s"},
		{"", 2, "no display"},
		{"--record r.jsonl", 2, "no display"},
		{"audit r.jsonl", 0, "Sound"},
		{"--rings 65", 2, `--rings "65": want a whole number from 1 to 64`},
		{"--speed NaN", 2, "--speed"},
		{"--ring 3", 2, "--ring"},
		{"run --lag 300", 2, "--lag"},
		{"run --rings", 2, "--rings"},
		{"audit r.jsonl --rings 3", 2, "hanoi audit has no flag --rings"},
		{"run --start AAD", 2, "--start uses tower D"},
		{"run --start AA --rings 3", 2, "--rings is 3"},
		{"run --skip 32", 2, "--skip 32: there are only 31 moves"},
		{"run --rings 64", 2, "billion years"},
		{"run r.jsonl --record r.jsonl", 2, "would write over"},
		{"run --record no/such/file", 2, "--record"},
		{"check", 2, "needs a FILE"},
		{"check missing.txt", 2, "missing.txt"},
		{"check r.jsonl", 2, "use hanoi audit"},
		{"solve | audit -", 2, "not a flight recording"},
		{"solve extra", 2, `unexpected argument "extra"`},
		{"export", 2, "-o OUT"},
		{"export -o a.jpg", 2, ".gif or .png"},
		{"export -o a.gif --rings 64", 2, "--limit, or raise --speed"},
	} {
		code, out, errs := hanoi(c.line)
		if code == failure {
			out, errs = errs, out
		}
		if code != c.code || !strings.Contains(out, c.want) || code != negative && errs != "" {
			t.Errorf("hanoi %s: exit %d with %q and %q; want %d with %q", c.line, code, out, errs, c.code, c.want)
		}
	}
}

func TestTraceHasATaskForEachFlightAndARegionForEachHold(t *testing.T) {
	headless(t)
	_, out, errs := hanoi("run --rings 3 --clock virtual --trace trace.out --json")
	if !strings.Contains(out, `"holds":7`) {
		t.Fatal(out, errs)
	}
	events, err := exec.Command("go", "tool", "trace", "-d=parsed", "trace.out").Output()
	for _, kind := range []string{"TaskBegin", "TaskEnd", "RegionBegin", "RegionEnd"} {
		if count := bytes.Count(events, []byte(" "+kind+" ")); count != 7 {
			t.Errorf("%d of %s: %v", count, kind, err)
		}
	}
}
