// Package e2e tests the program as a whole: how its packages may depend on each
// other and, with the build tag "window", the built program in a real window.
package e2e
