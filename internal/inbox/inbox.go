// Package inbox finds out who has handed in which files, in a folder or a zip as a teacher has it:
// sorted by hand, or downloaded from Moodle or Canvas. It reads no answer.
package inbox

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Student has handed in some files, or none.
type Student struct {
	Name   string
	Detail string // tells two of one name apart: a number, or the name of a file
	IsLone bool   // the name is only that of a file
	Files  []File
}

// A File is one of a student's.
type File struct {
	Name   string // as the student gave it
	Folder string // among the student's own, with forward slashes
	open   opener
}

// Read returns the file's bytes, unless there are more than some MiB.
func (f File) Read(most int) ([]byte, error) { return readAll(f.open, most) }

// An Inbox is a class.
type Inbox struct {
	Students []*Student
	Skipped  []string // files that are nobody's

	expected Expected
	byKey    map[string]*Student
}

// Expected says what answers look like.
type Expected struct {
	Tasks      []string // their ids
	Extensions []string // such as ".py"
}

// Open looks through a folder or a zip.
func Open(folder string, expected Expected) (*Inbox, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	var w walker
	top := w.onDisk(folder, 0)
	if w.isFull() {
		return nil, errTooMany
	}
	if !top.isFolder() {
		if _, err := readAll(top.open, mostZipBytes); err != nil {
			return nil, err
		}
		top = &node{name: filepath.Base(filepath.Dir(folder)), children: []*node{top}}
	}

	in := &Inbox{expected: expected, byKey: map[string]*Student{}}
	in.addClass(top, "")
	in.Students = slices.SortedFunc(maps.Values(in.byKey), func(a, b *Student) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Detail, b.Detail))
	})
	return in, nil
}

// The names that Moodle and Canvas give. Each has the student's name and number, and then any name of the file's own.
var downloads = []*regexp.Regexp{
	regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$`),
	regexp.MustCompile(`^(.+?)_(?i:late_)?(\d+)_(?:\d+_)(.+)$`),
	regexp.MustCompile(`^(.+?)_(?i:late_)?(\d+)_((?:text|link)\.html)$`),
}

// splitDownload takes such a name apart. Canvas makes no folders, and a student is not named as a task is.
func (in *Inbox) splitDownload(n *node) (student, number, own string, found bool) {
	patterns := downloads
	if n.isFolder() && !isZip(n.name) {
		patterns = downloads[:1]
	}
	for _, pattern := range patterns {
		if parts := pattern.FindStringSubmatch(n.name); parts != nil && !in.isTask(parts[1]) {
			return parts[1], parts[2], parts[3], true
		}
	}
	return "", "", "", false
}

// isDownload reports whether a folder is a class from such a site. One screenshot with a date in its name is not.
func (in *Inbox) isDownload(folder *node, isAlone bool) bool {
	numbers := map[string]bool{}
	for _, n := range folder.children {
		if downloads[0].MatchString(n.name) {
			return true
		}
		if _, number, _, found := in.splitDownload(n); found && in.canBeStudent(n) {
			numbers[number] = true
		}
	}
	return len(numbers) > 1 || len(numbers) == 1 && isAlone && isZip(folder.name)
}

// addClass adds the students in a folder. The names of those in one of several groups begin with the group's.
func (in *Inbox) addClass(class *node, group string) {
	telling := slices.DeleteFunc(slices.Clone(class.children), func(n *node) bool { return !in.canBeStudent(n) })
	for _, n := range class.children {
		student, number, own, isFromSite := in.splitDownload(n)
		isAlone := len(telling) == 1
		switch {
		case isFromSite:
			in.student(student, number).add(n, own, "")
		case in.isDownload(n, isAlone), isAlone && in.holdsSeveral(n):
			in.addClass(n, group)
		case in.isGroup(n):
			in.addClass(n, group+folderName(n.name)+"/")
		case n.isFolder() || isZip(n.name):
			in.student(group+folderName(n.name), "").add(n, n.name, "")
		case in.canBeStudent(n):
			in.addLone(n, folderName(class.name))
		default:
			in.Skipped = append(in.Skipped, n.name)
		}
	}
}

func folderName(name string) string {
	if isZip(name) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

func (in *Inbox) canBeStudent(n *node) bool {
	_, extension := Split(n.name)
	return n.isFolder() || isZip(n.name) || slices.Contains(in.expected.Extensions, extension)
}

// holdsSeveral reports whether a folder is a class, and not one student's.
func (in *Inbox) holdsSeveral(folder *node) bool {
	if len(folder.children) == 1 {
		return in.holdsSeveral(folder.children[0])
	}
	if in.isGroup(folder) || in.isDownload(folder, false) {
		return true
	}
	kinds := map[string]int{}
	for _, n := range folder.children {
		stem, extension := Split(n.name)
		switch {
		case in.isTask(stem):
			return false
		case n.isFolder():
			kinds["folder"]++
		case in.canBeStudent(n):
			kinds[extension]++
		}
	}
	return slices.ContainsFunc(slices.Collect(maps.Values(kinds)), func(count int) bool { return count > 1 })
}

// isGroup reports whether several of a folder's subfolders each have an answer to the same task.
func (in *Inbox) isGroup(folder *node) bool {
	answeredIn := map[string]*node{}
	for _, sub := range folder.children {
		for _, file := range sub.children {
			stem, _ := Split(strings.ToLower(file.name))
			if other := answeredIn[stem]; in.isTask(stem) && other != nil && other != sub {
				return true
			}
			answeredIn[stem] = sub
		}
	}
	return false
}

func (in *Inbox) isTask(stem string) bool {
	return slices.ContainsFunc(in.expected.Tasks, func(id string) bool { return strings.EqualFold(id, stem) })
}

// addLone adds a file that is named for its student, as ada.py or ada_row.py, or only for its task.
func (in *Inbox) addLone(n *node, folder string) {
	stem, _ := Split(n.name)
	name := stem
	for _, id := range in.expected.Tasks {
		cut := len(stem) - len(id) - 1
		if cut > 0 && strings.EqualFold(stem[cut+1:], id) && strings.ContainsRune("_- .", rune(stem[cut])) {
			name = stem[:min(cut, len(name))]
		}
	}
	if in.isTask(stem) && !strings.EqualFold(path.Ext(n.name), ".json") {
		name = folder
	}
	s := in.student(name, "")
	s.IsLone = s.IsLone || len(s.Files) == 0
	s.add(n, n.name, "")
}

func (in *Inbox) student(name, number string) *Student {
	key := name + "/" + number
	if in.byKey[key] == nil {
		in.byKey[key] = &Student{Name: name, Detail: cmp.Or(number, name)}
	}
	return in.byKey[key]
}

func (s *Student) add(n *node, name, folder string) {
	if !n.isFolder() {
		s.Files = append(s.Files, File{Name: cmp.Or(name, n.name), Folder: folder, open: n.open})
	}
	for _, child := range n.children {
		within := folder
		if child.isFolder() {
			within = path.Join(folder, folderName(child.name))
		}
		s.add(child, child.name, within)
	}
}

// Split returns a file's name without its extension, and that in lower case. Notepad's ".txt" after another is dropped.
func Split(name string) (stem, extension string) {
	extension = path.Ext(name)
	stem = strings.TrimSuffix(name, extension)
	if strings.EqualFold(extension, ".txt") && path.Ext(stem) != "" {
		return Split(stem)
	}
	return stem, strings.ToLower(extension)
}
