//go:build unix

package background

import "syscall"

// lowerPriority names the program's process group, since Linux would take its id for one thread's.
func lowerPriority(pid int) {
	const lowest = 19
	_ = syscall.Setpriority(syscall.PRIO_PGRP, pid, lowest) // It fails only if the program has ended.
}
