//go:build !windows

package process

import (
	"io"
	"os"
)

// Stderr returns where errors are to be written.
func Stderr() io.Writer { return os.Stderr }
