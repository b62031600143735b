package savedgame

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/solver"
)

// mostOtherLines bounds the lines that are no moves. A file with more is no game.
const mostOtherLines = 1000

var (
	titlePattern   = regexp.MustCompile(`^\s*(#\s*)?Hanoi ATC\b.*\bgame\b`)
	versionPattern = regexp.MustCompile(`(?i)\b(?:version\s*[:=]?|format\s*[:=])\s*(\d[\d.]{0,9})\s*($|[,;)]|\S+ ?[:=])`)
	settingPattern = regexp.MustCompile(`(\pL[\pL\d_-]{0,39})\s*[:=]\s*([^\s,;]*)`)
)

// remarkKeys begin the notes that people add to a file. No version will have them as settings.
var remarkKeys = []string{"note", "todo", "comment", "name", "author", "player", "date", "time"}

// Recognises reports whether a file's first bytes are those of a game, of any version.
func Recognises(head []byte) bool {
	text, _ := io.ReadAll(decoded(bytes.NewReader(head))) // the head may end in mid-character
	return titlePattern.Match(text)
}

func decoded(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

// A line is a line that is not blank, without the spaces around it.
type line struct {
	number int
	text   string
	late   bool // it stands below a move
}

// A file is a game's lines, sorted but not yet believed.
type file struct {
	others    []line
	moves     []solver.Move
	moveLines []int32
	unread    error // why the rest of the text was left, if it was
}

// Read reads a game. Line ends and encodings may be as any editor saves them, and blank
// lines mean nothing. With an *EditError, the game still says whether it was Helped or Hinted,
// and in version 2 it has its Puzzle.
func Read(in io.Reader) (Game, error) {
	f, err := sortLines(in)
	if err != nil {
		return Game{}, err
	}
	if len(f.others) == 0 || !titlePattern.MatchString(f.others[0].text) {
		return Game{}, &EditError{Line: 1, Err: errors.New("a saved game begins with its title")}
	}
	version, err := f.version()
	if err != nil {
		return Game{}, err
	}
	if err := f.checkKeys(settingsOf[version]); err != nil {
		return Game{}, err
	}
	g := Game{
		Moves:  slices.Values(f.moves),
		Helped: strings.HasPrefix(f.others[0].text, helpedTitle),
		Hinted: strings.HasPrefix(f.others[0].text, hintedTitle),
	}
	if version == 1 {
		g.Puzzle, err = f.puzzle()
	} else {
		g.Puzzle, err = f.restrictedPuzzle()
	}
	if err != nil {
		return g, err
	}
	return g, f.checkMoves(g.Puzzle)
}

// titles are the first lines that Write makes. The last begins each of the others.
var titles = []string{helpedTitle, hintedTitle, title}

func sortLines(in io.Reader) (*file, error) {
	f := &file{}
	lines := bufio.NewScanner(decoded(in))
	number := 0
	for lines.Scan() && number-len(f.moves) <= mostOtherLines {
		number++
		text := strings.TrimSpace(lines.Text())
		m, isMove := parseMove(text)
		switch {
		case isMove && len(f.moves) == MaxMoves:
			return nil, fmt.Errorf("line %d: a saved game has at most %d moves", number, MaxMoves)
		case isMove:
			f.moves = append(f.moves, m)
			f.moveLines = append(f.moveLines, int32(number))
		case text != "":
			f.others = append(f.others, line{number: number, text: text, late: len(f.moves) > 0})
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) || number-len(f.moves) > mostOtherLines {
		f.unread = &EditError{Line: number + 1, Err: errors.New("there is too much here that is no move")}
		return f, nil
	}
	return f, lines.Err()
}

// parseMove is the reverse of moveLine.
func parseMove(text string) (solver.Move, bool) {
	rest, isMove := strings.CutPrefix(text, "Move ring ")
	digits, towers, _ := strings.Cut(rest, " from ")
	from, to, _ := strings.Cut(towers, " to ")
	ring, err := strconv.ParseUint(digits, 10, 8)
	if !isMove || err != nil || !isTower(from) || !isTower(to) {
		return solver.Move{}, false
	}
	return solver.Move{Ring: solver.Ring(ring), From: solver.Tower(from[0] - 'A'), To: solver.Tower(to[0] - 'A')}, true
}

func isTower(name string) bool {
	return len(name) == 1 && name[0] >= 'A' && name[0] < 'A'+solver.MaxTowers
}

// version returns the version that the file names, or else 1.
func (f *file) version() (int, error) {
	for _, l := range f.others {
		found := versionPattern.FindStringSubmatch(l.text)
		if found == nil {
			continue
		}
		version, err := strconv.Atoi(found[1])
		if err != nil || version > Version {
			return 0, &VersionError{Line: l.number, Version: found[1]}
		}
		return max(version, 1), nil
	}
	return 1, nil
}

// checkKeys refuses the first unknown setting. A remark such as "# note: my first try" has
// none: a line of settings has a known key, or has nothing but keys and their values.
func (f *file) checkKeys(known []string) error {
	for _, l := range f.others {
		whole := l.text
		for _, t := range titles {
			whole = strings.TrimPrefix(whole, t)
		}
		_, text, isComment := strings.Cut(whole, "#")
		if !isComment && !l.late && len(settingPattern.FindAllString(whole, 2)) == 1 { // "from=A to=C" is a move
			text = whole
		}
		isSettings := strings.Trim(settingPattern.ReplaceAllString(text, ""), " \t,;") == ""
		var unknown []string
		for _, found := range settingPattern.FindAllStringSubmatch(text, -1) {
			key := strings.ToLower(found[1])
			if slices.Contains(known, key) {
				isSettings = true
			} else if key != "version" && !slices.Contains(remarkKeys, key) {
				unknown = append(unknown, found[1])
			}
		}
		if isSettings && len(unknown) > 0 {
			return &SettingError{Line: l.number, Key: unknown[0]}
		}
	}
	return nil
}

// puzzle reads the two lines above the moves, and makes sure that there are no others.
func (f *file) puzzle() (solver.Puzzle, error) {
	if first := f.others[0]; first.late || !slices.Contains(titles, first.text) {
		return solver.Puzzle{}, &EditError{Line: first.number, Err: errors.New("this is not a saved game's title")}
	}
	if len(f.others) < 2 || f.others[1].late {
		return solver.Puzzle{}, &EditError{Line: f.others[0].number + 1, Err: errors.New("the settings are missing")}
	}
	p, err := parseSettings(f.others[1].text)
	if err != nil {
		return p, &EditError{Line: f.others[1].number, Err: err}
	}
	if len(f.others) > 2 {
		return p, &EditError{Line: f.others[2].number, Err: errors.New("this is not a move")}
	}
	return p, f.unread
}

// restrictedPuzzle is puzzle for version 2. Its settings must be sound, since nothing else says what is legal.
func (f *file) restrictedPuzzle() (solver.Puzzle, error) {
	settings := f.others[slices.IndexFunc(f.others, func(l line) bool { return versionPattern.MatchString(l.text) })]
	p, err := parseVariantSettings(settings.text)
	if err != nil {
		return p, fmt.Errorf("line %d: %w", settings.number, err)
	}
	if len(f.others) > 2 || !slices.Contains(titles, f.others[0].text) {
		return p, &EditError{Line: f.others[len(f.others)-1].number, Err: errors.New("there is more here than a game")}
	}
	return p, f.unread
}

// parseVariantSettings is the reverse of variantLine.
func parseVariantSettings(text string) (p solver.Puzzle, err error) {
	var towers, variant, start, goal string
	if _, err := fmt.Sscanf(text+"\n", variantLine+"\n", &towers, &variant, &start, &goal); err != nil {
		return p, fmt.Errorf("a game of version 2 has its towers, variant, start and goal on this line: %w", err)
	}
	if !strings.HasPrefix(towerLetters, towers) {
		return p, fmt.Errorf("want the towers' letters, such as ABC, and not %.20q", towers)
	}
	v, err := solver.ParseVariant(variant)
	if err != nil {
		return p, fmt.Errorf("variant: %w", err)
	}
	p.Towers = len(towers)
	return withPositions(p.Under(v), start, goal)
}

// parseSettings is the reverse of settingsLine.
func parseSettings(text string) (p solver.Puzzle, err error) {
	var start, goal string
	if _, err := fmt.Sscanf(text+"\n", settingsLine+"\n", &p.Towers, &start, &goal); err != nil {
		return p, fmt.Errorf("want the towers, the start and the goal: %w", err)
	}
	return withPositions(p, start, goal)
}

func withPositions(p solver.Puzzle, start, goal string) (_ solver.Puzzle, err error) {
	p.Start, err = solver.ParsePosition(start)
	if err != nil {
		return p, err
	}
	p.Goal, err = solver.ParsePosition(goal)
	if err != nil {
		return p, err
	}
	return p, p.Validate()
}

func (f *file) checkMoves(p solver.Puzzle) error {
	position := p.Start
	for i, m := range f.moves {
		next, err := p.Apply(position, m)
		if err != nil {
			return &EditError{Line: int(f.moveLines[i]), Err: err}
		}
		position = next
	}
	return nil
}
