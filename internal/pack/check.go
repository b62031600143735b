package pack

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi/atc"
	"hanoi/internal/challenge"
	"hanoi/internal/gocode/sky"
	"hanoi/internal/repair"
	"hanoi/internal/rule"
	"hanoi/internal/workshop"
	"hanoi/solver"
)

// The longest texts, in letters, that the window has room for.
const (
	longestTitle = 60
	longestText  = 400
	mostHints    = 10
)

// A checker makes a file into a pack, and notes its mistakes.
type checker struct {
	*Pack
	file     file
	mistakes Mistakes
}

func (c *checker) refuse(key, format string, args ...any) {
	c.mistakes = append(c.mistakes, c.MistakeAt(key, format, args...))
}

// idPattern keeps an id fit to be the name of a file.
var idPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$`)

func (c *checker) checkID(key, id string) {
	switch {
	case id == "":
		c.refuse(key, `an id is needed, such as id = "week7"`)
	case !idPattern.MatchString(id):
		c.refuse(key, "the id %.50q must be up to 40 letters from a to z, digits, - and _", id)
	}
}

func (c *checker) checkText(key, text string, longest int) {
	if count := utf8.RuneCountInString(text); count > longest {
		c.refuse(key, "this has %d letters, and there is room for %d", count, longest)
	}
}

func (c *checker) checkRange(key string, value, least, most int) bool {
	inRange := value >= least && value <= most
	if !inRange {
		c.refuse(key, "%s must be from %d to %d", key[strings.LastIndexByte(key, '.')+1:], least, most)
	}
	return inRange
}

func (c *checker) checkHead() {
	c.checkID("id", c.ID)
	c.checkText("title", c.Title, longestTitle)
	if slices.Contains([]string{"function", "repair", "solver", "go", "path", BuiltIn}, strings.ToLower(c.ID)) {
		c.refuse("id", "the id %q is one of the program's own", c.ID)
	}
	if len(c.file.Chapter) > 0 {
		c.refuse("chapter.0", "a pack is one chapter, and has none inside it")
	}
}

// checkItems makes the pack's items. One that has a mistake is left out.
func (c *checker) checkItems(nameOf func(Kind, string) string) {
	f := c.file
	var all []*Item
	if len(f.Step) > 0 {
		all = append(all, &Item{Kind: ALesson, Lesson: &Lesson{ID: f.ID, Title: f.Title, Then: f.Then, Steps: f.Step}})
	}
	add := func(item *Item, index int) {
		item.Key = fmt.Sprintf("%s.%d", item.Kind, index)
		all = append(all, item)
	}
	for i, l := range f.Lesson {
		add(&Item{Kind: ALesson, Lesson: l}, i)
	}
	for i, one := range f.Challenge {
		add(&Item{Kind: AChallenge, Challenge: one}, i)
	}
	scripts := map[*Item]workshop.Script{}
	for i, script := range f.Function {
		item := &Item{Kind: AFunction, ID: script.ID}
		scripts[item] = script
		add(item, i)
	}
	for i, s := range f.Solver {
		add(&Item{Kind: ASolver, Solver: s}, i)
	}
	for i, e := range f.Repair {
		add(&Item{Kind: ARepair, Repair: e}, i)
	}
	slices.SortStableFunc(all, func(a, b *Item) int { return cmp.Compare(c.lines.of(a.Key), c.lines.of(b.Key)) })
	if len(all) == 0 || len(all) > mostItems {
		c.refuse("", "a pack needs 1 to %d of [[lesson]], [[challenge]], [[function]], [[solver]] and [[repair]]", mostItems)
		return
	}
	ids := map[string]bool{}
	for _, item := range all {
		before := len(c.mistakes)
		if item.Kind == AFunction {
			item.Level = c.level(item.Key, scripts[item])
		}
		c.checkItem(item, nameOf)
		if id := strings.ToLower(item.ID); ids[id] && id != "" {
			c.refuse(item.At("id"), "the id %q is used twice", item.ID)
		}
		ids[strings.ToLower(item.ID)] = true
		if len(c.mistakes) == before {
			c.Items = append(c.Items, item)
		}
	}
}

// At returns the whole key of one of the item's.
func (i *Item) At(key string) string { return strings.TrimPrefix(i.Key+"."+key, ".") }

func (c *checker) checkItem(item *Item, nameOf func(Kind, string) string) {
	// settle gives the item and its own struct the same id, title and name.
	settle := func(id string, title, name *string) {
		*title, *name = cmp.Or(*title, id), nameOf(item.Kind, id)
		item.ID, item.Title, item.Name = id, *title, *name
	}
	switch {
	case item.Lesson != nil:
		settle(item.Lesson.ID, &item.Lesson.Title, &item.Lesson.Name)
		c.checkLesson(item)
	case item.Challenge != nil:
		settle(item.Challenge.ID, &item.Challenge.Title, &item.Challenge.Name)
		c.checkChallenge(item, item.Challenge)
	case item.Level != nil:
		settle(item.ID, &item.Level.Title, &item.Level.Name)
	case item.Solver != nil:
		settle(item.Solver.ID, &item.Solver.Title, &item.Solver.Name)
		c.checkSolver(item, item.Solver)
	case item.Repair != nil:
		settle(item.Repair.ID, &item.Repair.Title, &item.Repair.Name)
		c.checkRepair(item, item.Repair)
	}
	if item.Key != "" {
		c.checkID(item.At("id"), item.ID)
		c.checkText(item.At("title"), item.Title, longestTitle)
	}
}

func (c *checker) checkHints(key string, hints []string) {
	if len(hints) > mostHints {
		c.refuse(key, "there is room for %d hints", mostHints)
	}
	for _, hint := range hints {
		c.checkText(key, hint, longestText)
	}
}

// level returns a script's level, or nil.
func (c *checker) level(key string, script workshop.Script) *workshop.Level {
	c.checkText(key+".task", script.Task, longestText)
	c.checkHints(key+".hints", script.Hints)
	const mostTiles = 12
	if len(script.Tiles) > mostTiles {
		c.refuse(key+".tiles", "there is room for %d tiles", mostTiles)
	}
	level, err := script.Level()
	if err != nil {
		part, _, _ := strings.Cut(err.Error(), ":")
		c.refuse(key+"."+part, "%v", err)
		return nil
	}
	return level
}

// outcomes are those that a scheduler of flights can bring about.
var outcomes = []atc.Outcome{atc.Solved, atc.Collision, atc.Misordered, atc.Deadlock}

func (c *checker) checkOutcome(key string, outcome atc.Outcome, known []atc.Outcome) {
	if outcome != "" && !slices.Contains(known, outcome) {
		c.refuse(key, "there is no outcome %.30q here; there are %v", outcome, known)
	}
}

func (c *checker) checkChallenge(item *Item, one *challenge.Challenge) {
	const mostRings = 8
	c.checkRange(item.At("rings"), one.Rings, 1, mostRings)
	c.checkRange(item.At("towers"), cmp.Or(one.Towers, solver.MinTowers), solver.MinTowers, solver.MaxTowers)
	c.checkOutcome(item.At("want"), one.Want, outcomes)
	c.checkText(item.At("task"), one.Task, longestText)
	c.checkText(item.At("hint"), one.Hint, longestText)
	c.checkText(item.At("after"), one.After, longestText)
	name, err := rule.Parse(string(cmp.Or(one.Rule, rule.ATC)))
	if err != nil {
		c.refuse(item.At("rule"), "rule: %v", err)
	}
	one.Rule = name
}

func (c *checker) checkRepair(item *Item, e *repair.Exercise) {
	const mostLists, mostLines = 10, 6
	c.checkText(item.At("task"), e.Task, longestText)
	c.checkText(item.At("after"), e.After, longestText)
	c.checkHints(item.At("hints"), e.Hints)
	for _, list := range e.Fly {
		if _, err := sky.Parse(list); err != nil {
			c.refuse(item.At("fly"), "fly %.40q: %v", list, err)
		}
	}
	switch {
	case strings.TrimSpace(e.Starter) == "":
		c.refuse(item.At("starter"), "a starter is needed: the program that the student begins with")
	case len(e.Fly) > mostLists:
		c.refuse(item.At("fly"), "there can be %d lists of moves", mostLists)
	case len(e.Terms) > mostLines:
		c.refuse(item.At("terms"), "there is room for %d terms", mostLines)
	case len(e.Lines) > mostLines:
		c.refuse(item.At("lines"), "there is room for %d lines", mostLines)
	case e.Gain != 0 && (len(e.Fly) == 0 || !(e.Gain > 0 && e.Gain <= sky.MostMoves)):
		c.refuse(item.At("gain"), "a gain must be above 0, and needs moves to fly")
	}
}
