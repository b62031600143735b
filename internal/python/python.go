// Package python runs a student's program with the user's own Python 3, and reports
// each line that it carries out. It knows nothing of the puzzle but that a program is
// given a count of rings.
//
// A run is bounded, so that a mistake cannot hang or fill the machine. It is no sandbox:
// the program can do all that its user can.
package python

import (
	"context"
	"errors"
	"fmt"
	"hanoi/internal/child"
	"os/exec"
	"strings"
	"time"
)

// An Interpreter is the path of a Python that is new enough.
type Interpreter string

// ErrNotFound says that there is no Python to use.
var ErrNotFound = errors.New("no Python 3.9 or newer was found as python3, python or py. " +
	"Install it from https://www.python.org/downloads/ and try again, or name yours with --python")

// probe has Python name its own file, which spares each run the time of any launcher.
const probe = `import sys; sys.version_info >= (3, 9) and print(sys.executable.encode("utf-8").hex())`

const probePatience = 10 * time.Second

// Find returns the Python that has some name, or with no name the first of the usual ones.
func Find(ctx context.Context, name string) (Interpreter, error) {
	if name != "" {
		found, err := ask(ctx, name)
		if err != nil {
			return "", fmt.Errorf("--python %s: %w", name, err)
		}
		return found, nil
	}
	// Windows has a python3 that only points to its shop, so each must be tried.
	for _, usual := range []string{"python3", "python", "py"} {
		if found, err := ask(ctx, usual); err == nil {
			return found, nil
		}
	}
	return "", ErrNotFound
}

func ask(ctx context.Context, name string) (Interpreter, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", errors.New("there is no such program")
	}
	ctx, cancel := context.WithTimeout(ctx, probePatience)
	defer cancel()
	cmd := exec.CommandContext(ctx, path, "-c", probe)
	cmd.SysProcAttr = child.Apart()
	cmd.WaitDelay = grace
	said, _ := cmd.Output() // whatever fails says nothing that can be read below
	var file []byte
	if _, err := fmt.Sscanf(strings.TrimSpace(string(said)), "%x", &file); err != nil || !isProgram(string(file)) {
		return "", errors.New("that is not Python 3.9 or newer")
	}
	return Interpreter(file), nil
}

func isProgram(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil
}
