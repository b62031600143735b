// The files of this folder are the packages that a searched program imports. They are not part of this
// program, but run on its machine. A function that has no body, or only calls native, is the machine's own.

package runtime

const (
	Compiler = "gc"
	GOARCH   = "amd64"
	GOOS     = "linux"
)

type Error interface {
	error
	RuntimeError()
}

// The machine panics with an errorString.
type errorString string

func (e errorString) Error() string { return string(e) }
func (e errorString) RuntimeError() {}

func Gosched()

// These change nothing that a program can rely on.
func GC()                {}
func KeepAlive(any)      {}
func GOMAXPROCS(int) int { return 2 }

// die is called when no deferred call has recovered from a panic.
func die(value any) {
	switch value := value.(type) {
	case error:
		fail(value.Error())
	case interface{ String() string }:
		fail(value.String())
	default:
		fail(value)
	}
}

func fail(value any)
