package recursion

// A Recorded is the trace of a run that has really been made, and is kept call by call.
type Recorded struct {
	First *Record
	Code  func(Call, Language) Listing
}

// A Record is one call of a recorded run. It is built from the outside in: a call is added
// to its caller once it is over.
type Record struct {
	Call  Call
	steps []Step
}

// Add adds a step.
func (r *Record) Add(s Step) {
	r.steps = append(r.steps, s)
	r.Call.Moves += s.moves()
}

// AddCall adds a step that makes a call. The callee is kept as it is now.
func (r *Record) AddCall(s Step, callee *Record) {
	s.Does = Calls
	s.Callee = callee.call()
	r.Add(s)
}

func (r *Record) call() Call {
	c := r.Call
	c.Ref = r
	return c
}

// Root implements Trace.
func (r Recorded) Root() Call { return r.First.call() }

// Steps implements Trace.
func (Recorded) Steps(c Call) []Step { return c.Ref.(*Record).steps }

// Source implements Trace.
func (r Recorded) Source(c Call, l Language) Listing { return r.Code(c, l) }
