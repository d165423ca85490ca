// Package background runs a program beside this one, on the processor time that nothing else wants.
package background

import (
	"os"
	"os/exec"
	"runtime"
	"time"
)

// stopTimeout is how long a program has to end by itself once it is asked to.
const stopTimeout = 10 * time.Second

// Run is [exec.Cmd.Run] at the lowest priority, for a command that has a context. When that is
// done, the program is interrupted, and killed only if it does not end.
func Run(cmd *exec.Cmd) error {
	// Linux ends the program with the thread that started it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	cmd.SysProcAttr, cmd.WaitDelay = attributes(), stopTimeout
	cmd.Cancel = func() error {
		if cmd.Process.Signal(os.Interrupt) != nil { // Windows has no such signal.
			return cmd.Process.Kill()
		}
		return nil
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	giveWay(cmd.Process.Pid)
	return cmd.Wait()
}
