package solve

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// unlimited stands for a limit that is not known.
const unlimited = 1 << 62

// memoryLimit returns the tightest limit of the control groups that this process
// is in, of version 1 or 2, given the root of a Linux system. A group is bound by
// every group above it.
func memoryLimit(root fs.FS) int64 {
	limit := int64(unlimited)
	groups, _ := fs.ReadFile(root, "proc/self/cgroup") // Other systems have none.
	for line := range strings.Lines(string(groups)) {
		_, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
		controllers, group, _ := strings.Cut(rest, ":")
		mount, file := "sys/fs/cgroup", "memory.max"
		if slices.Contains(strings.Split(controllers, ","), "memory") {
			mount, file = "sys/fs/cgroup/memory", "memory.limit_in_bytes"
		} else if controllers != "" {
			continue
		}
		// In a container the folders may be missing, with its own group mounted at the top.
		for group = path.Join("/", group); ; group = path.Dir(group) {
			text, _ := fs.ReadFile(root, path.Join(mount, group, file))
			if bytes, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil {
				limit = min(limit, bytes)
			}
			if group == "/" {
				break
			}
		}
	}
	return limit
}
