package child

import (
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Apart keeps a process from opening a console.
func Apart() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// adopt returns the function that ends a process and all that it starts. They are put in
// a job, which Windows also ends if this program does.
func adopt(p *os.Process, _ string) (endAll func()) {
	job, err := newJob()
	if err != nil {
		return func() { _ = p.Kill() }
	}
	_ = p.WithHandle(func(process uintptr) { // if this fails, the process itself is still ended
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return func() {
		_ = windows.CloseHandle(job)
		_ = p.Kill()
	}
}

func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: MostMemory}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_JOB_MEMORY
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return job, err
}
