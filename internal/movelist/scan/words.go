package scan

import (
	"slices"
	"strings"
)

// A Meaning is a set of things that a word can say.
type Meaning uint32

// The meanings.
const (
	FromMark Meaning = 1 << iota
	ToMark
	NoDirection // as in "between A and B"

	leftTower // the names of towers whose place is known
	MiddleTower
	thirdTower
	fourthTower
	rightTower

	RingNoun
	RingsNoun
	StepNoun
	MovesNoun
	Filler     // it may stand between a noun and its number
	Irrelevant // a number beside it counts neither rings nor moves
	Bound      // the line gives a range, and not a value

	TitleWord // the line speaks of the whole puzzle
	PromptWord
	ErrorWord
	TraceWord // the line comments on the recursion

	WholePuzzle = TitleWord | RingsNoun // the line is about more than one move
	TowerName   = leftTower | MiddleTower | thirdTower | fourthTower | rightTower
)

// table is all the words that the reader knows. They only spare refusals: moves
// are found by what varies, so a text in which no word is known can still be read.
var table = map[Meaning]string{
	FromMark: "from frm source src origin start von vom aus de da del dal dalla desde do du depuis van fra från " +
		"z ze od с со из з від dari từ 从 從 由",
	ToMark: "to onto into on destination dest dst target tgt goal end nach zu zum auf para al hacia hasta vers à " +
		"sur au verso alla naar til till na на в ke sang đến tới 到 至",
	NoDirection: "between swap",

	leftTower: "source src start origin initial begin beg orig frm from left first one " +
		"origen origem origine quelle links izquierda esquerda gauche sinistra 左 甲",
	MiddleTower: "auxiliary auxilary aux spare temp tmp temporary helper buffer inter intermediate via " +
		"middle mid center centre second two auxiliar apoyo hilfe mitte medio meio milieu centro 中 乙",
	thirdTower:  "third three 丙",
	fourthTower: "fourth four",
	rightTower: "destination dest dst target tgt end goal final finish to right last " +
		"destino destinazione ziel rechts derecha direita droite destra 右",

	RingNoun: "disk disc ring plate piece disco scheibe disque anneau schijf krążek dysk диск кольцо đĩa " +
		"levy kiekko cakram piringan 원판 원반 盘 盤",
	RingsNoun: "disks discs rings plates pieces discos dischi scheiben disques anneaux schijven krążków " +
		"дисков диска колец",
	StepNoun: "step move turn depth level call line paso passo schritt zug étape шаг ход 第",
	MovesNoun: "moves steps movements moved count total times movimientos movimentos pasos passos mosse züge " +
		"schritte déplacements mouvements coups ходов шагов перемещений ruchów langkah 步 次 回 手",
	Filler: "no nr num number size of the is are was a n° nº n 个 個 号 號 子",
	Irrelevant: "towers pegs rods poles tower peg rod pole case test lab exercise problem assignment homework " +
		"task part example option version chapter week code status ms s sec secs seconds milliseconds " +
		"microseconds nanoseconds ns us µs time elapsed question calls",
	Bound: "max maximum up most least than between limit only default quit legend",

	TitleWord: "hanoi hanói hanoï solve solves solving solved solution puzzle problem task all done total " +
		"complete completed finished",
	PromptWord: "enter input press type many ingrese ingresa introduce introduzca digite entrez saisissez " +
		"geben eingeben inserisci podaj введите masukkan nhập 输 輸",
	ErrorWord: "error illegal invalid cannot not fail failed failure wrong impossible exception " +
		"none null nil nan undefined div",
	TraceWord: "base case debug trace log reached return returning call calling",
}

// postpositions are the marks that follow their tower, in Japanese and Korean.
var postpositions = map[string]Meaning{
	"から": FromMark, "에서": FromMark,
	"へ": ToMark, "に": ToMark, "로": ToMark, "으로": ToMark,
}

// Postposition returns the meaning of a mark that follows its tower, if one begins some tokens, or 0.
func Postposition(tokens []Token) Meaning {
	text := ""
	for _, t := range tokens[:min(2, len(tokens))] {
		text += t.Text
		if mark, known := postpositions[text]; known {
			return mark
		}
	}
	return 0
}

var meanings = func() map[string]Meaning {
	all := map[string]Meaning{}
	for m, list := range table {
		for w := range strings.FieldsSeq(list) {
			all[w] |= m
		}
	}
	return all
}()

// Means reports whether a word has any of some meanings.
func Means(word string, wanted Meaning) bool { return MeaningOf(word)&wanted != 0 }

// MeaningOf returns all that a word can say, or 0 if it is not known.
func MeaningOf(word string) Meaning { return meanings[strings.ToLower(word)] }

// Says reports whether any word among some tokens has any of some meanings.
func Says(tokens []Token, wanted Meaning) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return t.Kind == Word && Means(t.Text, wanted) })
}

// IsLabel reports whether a colon or an equals sign follows a token.
func IsLabel(tokens []Token, i int) bool {
	return tokens[i].Solid() && i+1 < len(tokens) && strings.Contains(":=：", tokens[i+1].Wording())
}

// StandsAlone reports whether a number is not part of a range, a date, a formula or a menu.
func StandsAlone(tokens []Token, start, end int) bool {
	joins := func(mark, other int) bool {
		if other < 0 || other >= len(tokens) {
			return false
		}
		if tokens[mark].Text == ":" { // of a time, which has no spaces
			return tokens[other].Kind == Number && tokens[other].At-tokens[mark].At < 2
		}
		isOperand := tokens[other].Kind == Number || tokens[other].Text == "n"
		return isOperand && strings.Contains("-~/^*+–.<", tokens[mark].Wording())
	}
	item := start == 0 && end < len(tokens) && strings.Contains(".)]:", tokens[end].Wording())
	return !item && !joins(start-1, start-2) && !joins(end, end+1)
}

// EndsInAColon reports whether there is a colon or the like among the marks that end some tokens.
func EndsInAColon(tokens []Token) bool {
	for _, t := range slices.Backward(tokens) {
		if t.Solid() || strings.Contains(":=：", t.Wording()) {
			return !t.Solid()
		}
	}
	return false
}

// Has reports whether there is a token of some kind among some tokens.
func Has(tokens []Token, k Kind) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return t.Kind == k })
}

// HasWord reports whether there is any wording among some tokens.
func HasWord(tokens []Token) bool { return Has(tokens, Word) }
