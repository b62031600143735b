//go:build unix

package child

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
)

// Apart has a process lead a group of its own, which its children join.
func Apart() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// adopt returns the function that ends a process and all that it starts.
func adopt(p *os.Process, mark string) (endAll func()) {
	return func() {
		_ = syscall.Kill(-p.Pid, syscall.SIGKILL) // it may be over already
		_ = p.Kill()
		const rounds = 10 // one that is found may have started another
		for range rounds {
			if !endMarked(mark) {
				return
			}
		}
	}
}

// endMarked ends the children that have left the group, and reports whether there were any.
// Only a system that has /proc can find them.
func endMarked(mark string) (found bool) {
	environments, _ := filepath.Glob("/proc/[0-9]*/environ") // the pattern is sound
	for _, path := range environments {
		environment, _ := os.ReadFile(path) // other users' cannot be read, and are not ours
		pid, err := strconv.Atoi(filepath.Base(filepath.Dir(path)))
		if err == nil && bytes.Contains(environment, []byte(mark)) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
			found = true
		}
	}
	return found
}
