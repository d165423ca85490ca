package background

import (
	"syscall"

	"golang.org/x/sys/windows"
)

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.IDLE_PRIORITY_CLASS}
}

// giveWay has nothing to do, since the program starts at the lowest priority.
func giveWay(int) {}
