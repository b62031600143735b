//go:build !windows

package process

// AttachConsole has nothing to do outside Windows.
func AttachConsole() {}
