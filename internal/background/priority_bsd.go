//go:build unix && !linux

package background

import "syscall"

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func giveWay(pid int) { lowerPriority(pid) }
