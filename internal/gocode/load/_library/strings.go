package strings

func Compare(a, b string) int
func Contains(s, part string) bool
func ContainsAny(s, chars string) bool
func ContainsRune(s string, r rune) bool
func Count(s, part string) int
func Cut(s, separator string) (before, after string, found bool)
func CutPrefix(s, prefix string) (after string, found bool)
func CutSuffix(s, suffix string) (before string, found bool)
func EqualFold(a, b string) bool
func Fields(s string) []string
func HasPrefix(s, prefix string) bool
func HasSuffix(s, suffix string) bool
func Index(s, part string) int
func IndexAny(s, chars string) int
func IndexByte(s string, c byte) int
func IndexRune(s string, r rune) int
func LastIndex(s, part string) int
func Split(s, separator string) []string
func SplitN(s, separator string, most int) []string
func ToLower(s string) string
func ToUpper(s string) string
func Trim(s, chars string) string
func TrimLeft(s, chars string) string
func TrimPrefix(s, prefix string) string
func TrimRight(s, chars string) string
func TrimSpace(s string) string
func TrimSuffix(s, suffix string) string

// Those that can make a long string are written out, so that the machine's limits hold for them.

func Join(parts []string, separator string) string {
	var b Builder
	for i, part := range parts {
		if i > 0 {
			b.WriteString(separator)
		}
		b.WriteString(part)
	}
	return b.String()
}

func Repeat(s string, times int) string {
	switch {
	case times < 0:
		panic("strings: negative Repeat count")
	case times == 0:
		return ""
	case times == 1:
		return s
	default:
		return Repeat(s+s, times/2) + Repeat(s, times%2)
	}
}

func ReplaceAll(s, old, with string) string { return Replace(s, old, with, -1) }

func Replace(s, old, with string, times int) string {
	if old == "" {
		parts := append(append([]string{""}, Split(s, "")...), "")
		if times < 0 || times >= len(parts) {
			return Join(parts, with)
		}
		return Join(parts[:times+1], with) + Join(parts[times+1:], "")
	}
	if times >= 0 {
		times++
	}
	return Join(SplitN(s, old, times), with)
}

type Builder struct{ bytes []byte }

func (b *Builder) String() string { return string(b.bytes) }
func (b *Builder) Len() int       { return len(b.bytes) }
func (b *Builder) Reset()         { b.bytes = nil }
func (b *Builder) Grow(int)       {}

func (b *Builder) Write(p []byte) (int, error)   { return b.WriteString(string(p)) }
func (b *Builder) WriteRune(r rune) (int, error) { return b.WriteString(string(r)) }

func (b *Builder) WriteString(s string) (int, error) {
	b.bytes = append(b.bytes, s...)
	return len(s), nil
}

func (b *Builder) WriteByte(c byte) error {
	b.bytes = append(b.bytes, c)
	return nil
}
