package savedgame

import "fmt"

// A VersionError is a game in a version of the format that this program does not know.
type VersionError struct {
	Line    int
	Version string // as the file has it
}

func (e *VersionError) Error() string {
	return fmt.Sprintf("line %d: this game is saved in version %s of the format, and needs a newer Hanoi ATC",
		e.Line, e.Version)
}

// A SettingError is a setting that the file's version does not have.
type SettingError struct {
	Line int
	Key  string
}

func (e *SettingError) Error() string {
	return fmt.Sprintf("line %d: a saved game has no setting %q: take it out, or use the Hanoi ATC that wrote it",
		e.Line, e.Key)
}

// An EditError is a line that Write would not have written, in a file with no unknown
// setting or version. So the file may still be read as an ordinary move list.
type EditError struct {
	Line int
	Err  error
}

func (e *EditError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause, which for an illegal move is a *solver.MoveError.
func (e *EditError) Unwrap() error { return e.Err }
