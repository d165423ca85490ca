package solve

import (
	"testing"
	"testing/fstest"
)

func TestTheTightestControlGroupLimitsTheMemory(t *testing.T) {
	const v1, v2 = "9:pids:/x\n4:memory:/a/b\n0::/\n", "0::/a/b\n"
	for name, c := range map[string]struct {
		groups string
		limits map[string]string
		want   int64
	}{
		"not Linux":             {"", nil, unlimited},
		"no limit":              {v2, map[string]string{"a/b/memory.max": "max\n"}, unlimited},
		"a container":           {"0::/\n", map[string]string{"memory.max": "700\n"}, 700},
		"its own group":         {v2, map[string]string{"a/b/memory.max": "700\n", "a/memory.max": "900\n"}, 700},
		"a group above":         {v2, map[string]string{"a/b/memory.max": "max\n", "a/memory.max": "700\n", "c/memory.max": "1\n"}, 700},
		"version 1":             {v1, map[string]string{"memory/a/b/memory.limit_in_bytes": "9223372036854771712\n", "memory/a/memory.limit_in_bytes": "700\n"}, 700},
		"a version 1 container": {v1, map[string]string{"memory/memory.limit_in_bytes": "700\n"}, 700},
	} {
		root := fstest.MapFS{"proc/self/cgroup": {Data: []byte(c.groups)}}
		for file, limit := range c.limits {
			root["sys/fs/cgroup/"+file] = &fstest.MapFile{Data: []byte(limit)}
		}
		if got := memoryLimit(root); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
