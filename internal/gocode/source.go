package gocode

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/gocode/load"
)

// ReadText reads a program. Of one that is too large, it reads enough for Load to refuse it.
func ReadText(in io.Reader) (string, error) {
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, 2*load.MostBytes+2))
	return strings.ReplaceAll(string(text), "\r\n", "\n"), err
}
