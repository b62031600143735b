//go:build !windows

package process

import (
	"io"
	"os"
	"runtime"
)

// Stderr returns where errors are to be written.
func Stderr() io.Writer { return stderrOn(runtime.GOOS, os.Getppid(), os.Stderr) }
