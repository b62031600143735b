package gocode

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/gocode/load"
)

// ReadText reads a program.
func ReadText(in io.Reader) (string, error) {
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, load.MostBytes+1))
	if len(text) > load.MostBytes {
		return "", errors.New("the program is larger than the limit of 256 KiB")
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n"), err
}
