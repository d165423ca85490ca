package background

import (
	"fmt"
	"os"
	"syscall"
)

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGINT}
}

// giveWay also makes the program the first that the kernel kills when memory runs out.
func giveWay(pid int) {
	const first = "1000"
	lowerPriority(pid)
	_ = os.WriteFile(fmt.Sprintf("/proc/%d/oom_score_adj", pid), []byte(first), 0) // A container may forbid it.
}
