package movelist

import (
	"slices"
	"strings"
)

// A meaning is a set of things that a word can say.
type meaning uint32

const (
	fromMark meaning = 1 << iota
	toMark
	noDirection // as in "between A and B"

	leftTower // the names of towers whose place is known
	middleTower
	thirdTower
	fourthTower
	rightTower

	ringNoun
	ringsNoun
	stepNoun
	movesNoun
	filler     // it may stand between a noun and its number
	irrelevant // a number beside it counts neither rings nor moves
	bound      // the line gives a range, and not a value

	titleWord // the line speaks of the whole puzzle
	promptWord
	errorWord
	traceWord // the line comments on the recursion

	towerName = leftTower | middleTower | thirdTower | fourthTower | rightTower
)

// table is all the words that the reader knows. They only spare refusals: moves
// are found by what varies, so a text in which no word is known can still be read.
var table = map[meaning]string{
	fromMark: "from frm source src origin start von vom aus de da del dal dalla desde do du depuis van fra från " +
		"z ze od с со из з від dari từ 从 從 由",
	toMark: "to onto into on destination dest dst target tgt goal end nach zu zum auf para al hacia hasta vers à " +
		"sur au verso alla naar til till na на в ke sang đến tới 到 至",
	noDirection: "between swap",

	leftTower: "source src start origin initial begin beg orig frm from left first one " +
		"origen origem origine quelle links izquierda esquerda gauche sinistra 左 甲",
	middleTower: "auxiliary auxilary aux spare temp tmp temporary helper buffer inter intermediate via " +
		"middle mid center centre second two auxiliar apoyo hilfe mitte medio meio milieu centro 中 乙",
	thirdTower:  "third three 丙",
	fourthTower: "fourth four",
	rightTower: "destination dest dst target tgt end goal final finish to right last " +
		"destino destinazione ziel rechts derecha direita droite destra 右",

	ringNoun: "disk disc ring plate piece disco scheibe disque anneau schijf krążek dysk диск кольцо đĩa " +
		"levy kiekko cakram piringan 원판 원반 盘 盤",
	ringsNoun: "disks discs rings plates pieces discos dischi scheiben disques anneaux schijven krążków " +
		"дисков диска колец",
	stepNoun: "step move turn depth level call line paso passo schritt zug étape шаг ход 第",
	movesNoun: "moves steps movements moved count total times movimientos movimentos pasos passos mosse züge " +
		"schritte déplacements mouvements coups ходов шагов перемещений ruchów langkah 步 次 回 手",
	filler: "no nr num number size of the is are was a n° nº n 个 個 号 號 子",
	irrelevant: "towers pegs rods poles tower peg rod pole case test lab exercise problem assignment homework " +
		"task part example option version chapter week code status ms s sec secs seconds milliseconds " +
		"microseconds nanoseconds ns us µs time elapsed question calls",
	bound: "max maximum up most least than between limit only default quit legend",

	titleWord: "hanoi hanói hanoï solve solves solving solved solution puzzle problem task all done total " +
		"complete completed finished",
	promptWord: "enter input press type many",
	errorWord: "error illegal invalid cannot not fail failed failure wrong impossible exception " +
		"none null nil nan undefined div",
	traceWord: "base case debug trace log reached return returning call calling",
}

// postpositions are the marks that follow their tower, in Japanese and Korean.
var postpositions = map[string]meaning{
	"から": fromMark, "에서": fromMark,
	"へ": toMark, "に": toMark, "로": toMark, "으로": toMark,
}

// postposition returns the meaning of the one that begins some tokens, or 0.
func postposition(tokens []token) meaning {
	text := ""
	for _, t := range tokens[:min(2, len(tokens))] {
		text += t.text
		if mark, known := postpositions[text]; known {
			return mark
		}
	}
	return 0
}

// initials are the towers' roles or places by their first letters, in order.
var initials = []string{"SAD", "SHD", "SID", "STD", "OAD", "LMR", "LCR"}

var meanings = func() map[string]meaning {
	all := map[string]meaning{}
	for m, list := range table {
		for w := range strings.FieldsSeq(list) {
			all[w] |= m
		}
	}
	return all
}()

// means reports whether a word has any of some meanings.
func means(word string, wanted meaning) bool { return meaningOf(word)&wanted != 0 }

func meaningOf(word string) meaning { return meanings[strings.ToLower(word)] }

// says reports whether any word among some tokens has any of some meanings.
func says(tokens []token, wanted meaning) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == word && means(t.text, wanted) })
}

// hasWord reports whether there is any wording among some tokens.
func hasWord(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == word })
}

func hasNumber(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == number })
}
