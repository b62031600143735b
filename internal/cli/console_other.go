//go:build !windows

package cli

// AttachConsole has nothing to do outside Windows.
func AttachConsole() {}
