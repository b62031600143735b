package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

func block(page, language string) string {
	return regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(page)[1]
}

const solverInPython = `def hanoi(n, src, dst, via):
    if n > 0:
        hanoi(n - 1, src, via, dst)
        print(src, "->", dst)
        hanoi(n - 1, via, dst, src)

`

// readersFolder has the files that the manual speaks of.
func readersFolder(t *testing.T, pages map[string]string) {
	headless(t)
	program := block(pages["../../docs/go.md"], "go")
	if err := os.MkdirAll("answers/Ada", 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"week7.toml": block(pages["../../docs/packs.md"], "toml"), "count.go": program, "mine.go": program,
		"mine.py": solverInPython + `hanoi(3, "A", "C", "B")`, "answers/Ada/lane.go": program,
		"hanoi.py": strings.Replace(solverInPython, "via, dst, src", "src, via, dst", 1) + `hanoi(3, "A", "C", "B")`,
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// typeIn runs a line of the manual. Only its pictures are made smaller, and still.
func typeIn(t *testing.T, line string) (code int, stdout, stderr string) {
	line, _, _ = strings.Cut(line, " #")
	for part := range strings.SplitSeq(line, "|") {
		words := strings.Fields(strings.ReplaceAll(part, ".gif", ".png"))
		if words[0] == "python3" {
			printed, err := exec.Command(words[0], words[1:]...).Output()
			if err != nil {
				t.Fatal(err)
			}
			stdout = string(printed)
			continue
		}
		if words[1] == "export" {
			words = append(words, "--size", "160x90")
		}
		var out, errs bytes.Buffer
		code = Main(words[1:], strings.NewReader(stdout), &out, &errs)
		stdout, stderr = out.String(), errs.String()
	}
	return code, stdout, stderr
}

var (
	// A command in a block, or one with arguments in a sentence.
	manualsCommand = regexp.MustCompile("(?m)(?:^|`)((?:python3 \\S+ \\| )?hanoi [^`\n]*[-. ][^`\n]*)")
	isPattern      = regexp.MustCompile(`FILE|PACK|OUT|…`)
	transcript     = regexp.MustCompile("(?s)```console\n\\$ (.*?)\n(.*?)```")
)

func TestTheManualsCommandsWork(t *testing.T) {
	pages := manual(t)
	readersFolder(t, pages)
	count := 0
	for path, page := range pages {
		for _, found := range manualsCommand.FindAllStringSubmatch(page, -1) {
			if isPattern.MatchString(found[1]) {
				continue
			}
			count++
			// With no display, the window is refused only once all else has been accepted.
			if code, _, errs := typeIn(t, found[1]); code == failure && !strings.Contains(errs, "no display") {
				t.Errorf("%s: %s: %s", path, found[1], errs)
			}
		}
		for _, found := range transcript.FindAllStringSubmatch(page, -1) {
			if _, out, errs := typeIn(t, found[1]); !strings.HasPrefix(out, found[2]) {
				t.Errorf("%s: %s prints\n%s%s", path, found[1], out, errs)
			}
		}
	}
	if count < 30 {
		t.Errorf("only %d commands were found", count)
	}
}

func TestTheManualsLinksLead(t *testing.T) {
	pages := manual(t)
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for path, page := range pages {
		for _, found := range link.FindAllStringSubmatch(page, -1) {
			target := path
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(path), found[1])
			}
			heading := regexp.MustCompile("(?im)^#+ " + strings.ReplaceAll(found[2], "-", ".") + "$")
			if _, err := os.Stat(target); err != nil || found[2] != "" && !heading.MatchString(pages[target]) {
				t.Errorf("%s: %s leads nowhere", path, found[0])
			}
		}
	}
}

func TestTheManualNamesEveryFlag(t *testing.T) {
	page := manual(t)["../../docs/commands.md"]
	for name := range new(options).flags() {
		if !regexp.MustCompile("[` ]" + dashed(name) + "[` ]").MatchString(page) {
			t.Errorf("%s is not there", dashed(name))
		}
	}
}
