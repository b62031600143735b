package cmdline

import (
	"os/exec"
	"strings"
	"testing"
)

var awkward = []string{
	"", "plain.txt", "my list.txt", "it's", `C:\My files\`, `say "{from}" & {to}`, "100%PATH%", "1,2@70", "$HOME `x` *",
}

func TestAPOSIXShellGetsEachArgumentBack(t *testing.T) {
	out, err := exec.Command("sh", "-c", `printf '%s\n' `+join("linux", awkward)).Output()
	if want := strings.Join(awkward, "\n") + "\n"; err != nil || string(out) != want {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestWindowsGetsItsOwnQuotes(t *testing.T) {
	want := `"" plain.txt "my list.txt" "it's" "C:\My files\\" ^"say \^"{from}\^" ^& {to}^" ^"100^%PATH^%^" "1,2@70" ` +
		"\"$HOME `x` *\""
	if got := join("windows", awkward); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
