package marking

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/handin"
	"hanoi/internal/inbox"
	"hanoi/internal/pack"
	"hanoi/internal/words"
)

// languages are the extensions that make a file a program, whether or not it can be run.
var languages = strings.Fields(".py .go .java .c .cc .cpp .cs .js .ts .rb .rs .hs .kt .swift .php .pl .lua .rkt .scm")

const mostAnswerBytes = 1 << 20

// An answer is what a student has handed in for one task: a file, or a text from the window, or a reason for neither.
type answer struct {
	file   *inbox.File
	beside []inbox.File // in the file's folder
	typed  *handin.Answer
	remark string // is added to the reason

	lack   Verdict
	reason string
}

func (a answer) isOpen() bool { return a.file == nil && a.typed == nil && a.lack == "" }

// A sorter gives a student's files to the tasks.
type sorter struct {
	*marker
	student *inbox.Student
	name    string
	left    []inbox.File // that no task has yet
	trouble string       // with a file that may have held answers
	answers []answer     // for each task
}

// answersOf returns a student's name, and an answer for each task.
func (m *marker) answersOf(student *inbox.Student) (string, []answer) {
	s := &sorter{marker: m, student: student, name: student.Name, left: slices.Clone(student.Files)}
	s.answers = make([]answer, len(m.tasks))

	s.takeNamed(isNamedFor)
	s.takeHandIns()
	s.takeNamed(isCopyOf)
	s.takeNamed(mentions)
	s.takeOnlyOnes()
	for i := range s.answers {
		if s.answers[i].isOpen() {
			s.answers[i] = s.nothing(m.tasks[i])
		}
	}
	return words.Excerpt(s.name, 100), s.answers
}

// A naming says whether a file is named for the task with some id.
type naming func(f inbox.File, id string) bool

func isNamedFor(f inbox.File, id string) bool {
	stem, _ := inbox.Split(f.Name)
	return strings.EqualFold(stem, id) || strings.EqualFold(path.Base(f.Folder), id) && strings.EqualFold(stem, "main")
}

// copyNumber is what Canvas and browsers add to a name that they have had before.
var copyNumber = regexp.MustCompile(`(-\d+| ?\(\d+\))$`)

func isCopyOf(f inbox.File, id string) bool {
	stem, _ := inbox.Split(f.Name)
	return strings.EqualFold(copyNumber.ReplaceAllString(stem, ""), id)
}

var separators = strings.NewReplacer("_", " ", "-", " ", ".", " ", "/", " ")

func mentions(f inbox.File, id string) bool {
	spaced := func(text string) string { return " " + separators.Replace(strings.ToLower(text)) + " " }
	stem, _ := inbox.Split(f.Name)
	return strings.Contains(spaced(path.Join(f.Folder, stem)), spaced(id))
}

// fits reports whether a file is in a language that a task can be answered in.
func (m *marker) fits(f inbox.File, task *pack.Item) bool {
	_, extension := inbox.Split(f.Name)
	if task.Kind == pack.ARepair {
		return extension == ".go"
	}
	_, canRun := m.Commands[extension]
	isForRepair := extension == ".go" && !mentions(f, handin.IDOf(m.Pack, task))
	return task.Kind == pack.ASolver && (canRun || slices.Contains(languages, extension) && !isForRepair)
}

func (s *sorter) candidates(is func(inbox.File) bool) (found []inbox.File) {
	for _, f := range s.left {
		if is(f) {
			found = append(found, f)
		}
	}
	return found
}

// takeNamed goes from the longest id, since another can be a part of it.
func (s *sorter) takeNamed(isFor naming) {
	longerFirst := func(a, b *pack.Item) int { return len(b.ID) - len(a.ID) }
	for _, task := range slices.SortedStableFunc(slices.Values(s.tasks), longerFirst) {
		if i := slices.Index(s.tasks, task); s.answers[i].isOpen() {
			s.take(i, s.candidates(func(f inbox.File) bool { return s.fits(f, task) && isFor(f, handin.IDOf(s.Pack, task)) }))
		}
	}
}

// take gives a task its answer, if some files are one.
func (s *sorter) take(task int, files []inbox.File) {
	taken := files
	isTaken := func(f inbox.File) bool {
		return slices.ContainsFunc(taken, func(g inbox.File) bool { return f.Name == g.Name && f.Folder == g.Folder })
	}
	s.left = slices.DeleteFunc(s.left, isTaken)

	files = slices.CompactFunc(slices.Clone(files), haveSameBytes)
	switch len(files) {
	case 0:
	case 1:
		s.answers[task].file = &files[0]
		for _, f := range s.student.Files {
			if f.Folder == files[0].Folder && !isTaken(f) {
				s.answers[task].beside = append(s.answers[task].beside, f)
			}
		}
	default:
		s.answers[task] = answer{lack: Ambiguous, reason: fmt.Sprintf(
			"Several files could be the answer: %s. Hand in one, named %s.", namesOf(files), s.nameFor(s.tasks[task]))}
	}
}

func haveSameBytes(f, g inbox.File) bool {
	one, err := f.Read(mostAnswerBytes)
	other, otherErr := g.Read(mostAnswerBytes)
	return err == nil && otherErr == nil && bytes.Equal(one, other)
}

// takeOnlyOnes gives a task the files of other names, if they can be for no other.
func (s *sorter) takeOnlyOnes() {
	was := slices.Clone(s.answers)
	for i, task := range s.tasks {
		files := s.candidates(func(f inbox.File) bool { return s.fits(f, task) })
		if !was[i].isOpen() || len(files) == 0 {
			continue
		}
		hasRival := false
		for j, other := range s.tasks {
			hasRival = hasRival || j != i && was[j].isOpen() && s.fits(files[0], other)
		}
		if hasRival {
			s.answers[i] = answer{lack: Ambiguous, reason: fmt.Sprintf(
				"%s could be for several tasks. Name the answer to this one %s.", namesOf(files), s.nameFor(task))}
			continue
		}
		s.take(i, files)
		if len(files) == 1 && !s.student.IsLone {
			s.answers[i].remark = fmt.Sprintf("This is for the file %s.", namesOf(files))
		}
	}
}

// takeHandIns takes the answers that were made in the window.
func (s *sorter) takeHandIns() {
	taken := map[int]bool{}
	for _, f := range s.student.Files {
		file, found := s.readHandIn(f)
		for i, task := range s.tasks {
			typed, has := file.Answers[handin.IDOf(s.Pack, task)]
			switch {
			case !found || !has:
			case s.answers[i].isOpen():
				s.answers[i] = answer{typed: &typed, remark: s.otherName(file.Student)}
				taken[i] = true
			case taken[i] && s.answers[i].typed.Text != typed.Text:
				taken[i] = false
				s.answers[i] = answer{lack: Ambiguous, reason: "Two hand-ins have different answers. Hand in one."}
			}
		}
	}
}

// otherName points out a name in a hand-in that has no word in common with the student's, or is "".
func (s *sorter) otherName(name string) string {
	isPart := func(word string) bool { return strings.Contains(strings.ToLower(s.name), word) }
	if name == "" || slices.ContainsFunc(strings.Fields(strings.ToLower(name)), isPart) {
		return ""
	}
	return fmt.Sprintf("The hand-in has the name “%s”.", words.Excerpt(name, 60))
}

// readHandIn notes the trouble with a file that may have held answers: a hand-in, or a zip that could not be unpacked.
func (s *sorter) readHandIn(f inbox.File) (handin.File, bool) {
	_, extension := inbox.Split(f.Name)
	if extension != handin.Extension && extension != ".zip" {
		return handin.File{}, false
	}
	data, err := f.Read(handin.MostBytes)
	var file handin.File
	if err == nil && extension == ".zip" {
		err = errors.New("it is a zip inside two others")
	} else if err == nil {
		file, err = handin.Read(bytes.NewReader(data))
	}
	if err == nil && s.student.IsLone && strings.TrimSpace(file.Student) != "" {
		s.name = file.Student
	}

	switch {
	case errors.Is(err, handin.ErrOther):
		return file, false
	case err != nil:
		s.trouble = cannotRead(f, err)
	case !strings.EqualFold(file.Pack, s.Pack.ID):
		s.trouble = fmt.Sprintf("%s is for the pack “%s”, and not for “%s”.",
			namesOf([]inbox.File{f}), words.Excerpt(file.Pack, 40), s.Pack.ID)
	default:
		return file, true
	}
	return file, false
}

func cannotRead(f inbox.File, err error) string {
	return fmt.Sprintf("%s cannot be read: %s.", namesOf([]inbox.File{f}), words.Excerpt(err.Error(), 200))
}

// nothing is the answer to a task for which none has been found.
func (s *sorter) nothing(task *pack.Item) answer {
	unused := s.candidates(func(f inbox.File) bool { return !strings.EqualFold(path.Ext(f.Name), handin.Extension) })
	switch {
	case s.trouble != "":
		return answer{lack: Unreadable, reason: s.trouble}
	case len(unused) > 0 && task.Kind != pack.AFunction:
		return answer{lack: Missing, reason: fmt.Sprintf("There is no %s, only %s.", s.nameFor(task), namesOf(unused))}
	default:
		return answer{lack: Missing, reason: "Nothing was handed in for this task."}
	}
}

// nameFor returns the name that a task's file should have.
func (m *marker) nameFor(task *pack.Item) string {
	if task.Kind == pack.ARepair {
		return handin.IDOf(m.Pack, task) + ".go"
	}
	return handin.IDOf(m.Pack, task) + ".py"
}

func namesOf(files []inbox.File) string {
	const most = 4
	var names []string
	for _, f := range files[:min(len(files), most)] {
		names = append(names, words.Excerpt(path.Join(f.Folder, f.Name), 60))
	}
	if len(files) > most {
		names = append(names, fmt.Sprintf("%d more", len(files)-most))
	}
	return words.List(names, "and")
}
