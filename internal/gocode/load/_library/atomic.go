package atomic

func native() { panic("the machine does this itself") }

type integer interface {
	int32 | int64 | uint32 | uint64 | uintptr
}

func load[T any](at *T) (value T)                         { native(); return }
func store[T any](at *T, value T)                         { native() }
func replace[T any](at *T, value T) (old T)               { native(); return }
func swap[T any](at *T, value T) (old T)                  { native(); return }
func compareAndSwap[T any](at *T, old, value T) (ok bool) { native(); return }
func add[T integer](at *T, delta T) (sum T)               { native(); return }
func and[T integer](at *T, mask T) (old T)                { native(); return }
func or[T integer](at *T, mask T) (old T)                 { native(); return }

type Bool struct{ value bool }

func (x *Bool) Load() bool                          { return load(&x.value) }
func (x *Bool) Store(value bool)                    { store(&x.value, value) }
func (x *Bool) Swap(value bool) bool                { return swap(&x.value, value) }
func (x *Bool) CompareAndSwap(old, value bool) bool { return compareAndSwap(&x.value, old, value) }

type Pointer[T any] struct{ value *T }

func (x *Pointer[T]) Load() *T                          { return load(&x.value) }
func (x *Pointer[T]) Store(value *T)                    { store(&x.value, value) }
func (x *Pointer[T]) Swap(value *T) *T                  { return swap(&x.value, value) }
func (x *Pointer[T]) CompareAndSwap(old, value *T) bool { return compareAndSwap(&x.value, old, value) }

type Value struct{ box *any }

func (v *Value) Load() any { return unboxed(load(&v.box)) }

// Store looks at the old value's type without learning of what came before that.
func (v *Value) Store(value any) { check(unboxed(replace(&v.box, &value)), value) }

func (v *Value) Swap(value any) any {
	old := unboxed(swap(&v.box, &value))
	check(old, value)
	return old
}

func (v *Value) CompareAndSwap(old, value any) bool {
	box := load(&v.box)
	check(unboxed(box), value)
	return unboxed(box) == old && compareAndSwap(&v.box, box, &value)
}

func unboxed(box *any) any {
	if box == nil {
		return nil
	}
	return *box
}

func check(old, value any) {
	if value == nil {
		panic("sync/atomic: store of nil value into Value")
	}
	if old != nil && !sameType(old, value) {
		panic("sync/atomic: store of inconsistently typed value into Value")
	}
}

func sameType(a, b any) bool

func LoadInt32(at *int32) int32                            { return load(at) }
func StoreInt32(at *int32, value int32)                    { store(at, value) }
func SwapInt32(at *int32, value int32) int32               { return swap(at, value) }
func CompareAndSwapInt32(at *int32, old, value int32) bool { return compareAndSwap(at, old, value) }
func AddInt32(at *int32, delta int32) int32                { return add(at, delta) }
func AndInt32(at *int32, mask int32) int32                 { return and(at, mask) }
func OrInt32(at *int32, mask int32) int32                  { return or(at, mask) }

func LoadInt64(at *int64) int64                            { return load(at) }
func StoreInt64(at *int64, value int64)                    { store(at, value) }
func SwapInt64(at *int64, value int64) int64               { return swap(at, value) }
func CompareAndSwapInt64(at *int64, old, value int64) bool { return compareAndSwap(at, old, value) }
func AddInt64(at *int64, delta int64) int64                { return add(at, delta) }
func AndInt64(at *int64, mask int64) int64                 { return and(at, mask) }
func OrInt64(at *int64, mask int64) int64                  { return or(at, mask) }

func LoadUint32(at *uint32) uint32                            { return load(at) }
func StoreUint32(at *uint32, value uint32)                    { store(at, value) }
func SwapUint32(at *uint32, value uint32) uint32              { return swap(at, value) }
func CompareAndSwapUint32(at *uint32, old, value uint32) bool { return compareAndSwap(at, old, value) }
func AddUint32(at *uint32, delta uint32) uint32               { return add(at, delta) }
func AndUint32(at *uint32, mask uint32) uint32                { return and(at, mask) }
func OrUint32(at *uint32, mask uint32) uint32                 { return or(at, mask) }

func LoadUint64(at *uint64) uint64                            { return load(at) }
func StoreUint64(at *uint64, value uint64)                    { store(at, value) }
func SwapUint64(at *uint64, value uint64) uint64              { return swap(at, value) }
func CompareAndSwapUint64(at *uint64, old, value uint64) bool { return compareAndSwap(at, old, value) }
func AddUint64(at *uint64, delta uint64) uint64               { return add(at, delta) }
func AndUint64(at *uint64, mask uint64) uint64                { return and(at, mask) }
func OrUint64(at *uint64, mask uint64) uint64                 { return or(at, mask) }

func LoadUintptr(at *uintptr) uintptr                { return load(at) }
func StoreUintptr(at *uintptr, value uintptr)        { store(at, value) }
func SwapUintptr(at *uintptr, value uintptr) uintptr { return swap(at, value) }
func CompareAndSwapUintptr(at *uintptr, old, value uintptr) bool {
	return compareAndSwap(at, old, value)
}
func AddUintptr(at *uintptr, delta uintptr) uintptr { return add(at, delta) }
func AndUintptr(at *uintptr, mask uintptr) uintptr  { return and(at, mask) }
func OrUintptr(at *uintptr, mask uintptr) uintptr   { return or(at, mask) }

type number[T integer] struct{ value T }

func (x *number[T]) Load() T                          { return load(&x.value) }
func (x *number[T]) Store(value T)                    { store(&x.value, value) }
func (x *number[T]) Swap(value T) T                   { return swap(&x.value, value) }
func (x *number[T]) CompareAndSwap(old, value T) bool { return compareAndSwap(&x.value, old, value) }
func (x *number[T]) Add(delta T) T                    { return add(&x.value, delta) }
func (x *number[T]) And(mask T) T                     { return and(&x.value, mask) }
func (x *number[T]) Or(mask T) T                      { return or(&x.value, mask) }

type (
	Int32   struct{ number[int32] }
	Int64   struct{ number[int64] }
	Uint32  struct{ number[uint32] }
	Uint64  struct{ number[uint64] }
	Uintptr struct{ number[uintptr] }
)
