//go:build !cgo && !ci

package cli

import "errors"

// Fyne needs cgo. A build without it has only the commands that draw nothing, and
// so starts on a machine with no graphics libraries.

var errHeadless = errors.New("this build has no window and no export, as it was made without cgo. " +
	"It has check, run, solve, audit, prove and mark: see hanoi --help")

func window(*call) error        { return errHeadless }
func exportPicture(*call) error { return errHeadless }
