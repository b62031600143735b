//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"syscall"
)

// gif exports a short run and one of ten times its moves, and compares the most memory that each took.
func (b *bench) gif() {
	peak := func(moves string) float64 {
		export := exec.Command(b.hanoi, "export", "-o", filepath.Join(b.dir, "run.gif"),
			"--rings", "64", "--limit", moves, "--speed", "2", "--tab", "threads", "--airspace")
		check(export.Run())
		return float64(export.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	}
	short, long := peak("10"), peak("100")
	fmt.Printf("10 moves: %.0f MB; 100 moves: %.0f MB, %.2f times as much\n", short, long, long/short)
}
