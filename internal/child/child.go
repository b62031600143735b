// Package child starts other people's programs so that they can be ended with all that they start.
package child

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
)

// MostMemory is how many bytes a program may use, where that can be limited.
const MostMemory = 1 << 30

// ErrNotStarted is in the error for a program that has not even begun.
var ErrNotStarted = errors.New("cannot start")

// markName is that of a variable in the environment, by which a program's processes are known.
const markName = "HANOI_ATC_RUN"

// Start starts a command with some more variables in its environment. It returns the function that ends
// the command and all its children, which must be called.
func Start(cmd *exec.Cmd, variables ...string) (endAll func(), err error) {
	mark := fmt.Sprintf("%s=%s", markName, rand.Text())
	cmd.Env = append(append(os.Environ(), mark), variables...)
	cmd.SysProcAttr = Apart()
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("%w %s: %w", ErrNotStarted, cmd.Path, err)
	}
	return adopt(cmd.Process, mark), nil
}
