package wasmtune

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// counts are the numbers of the things that Tune removes.
type counts struct{ segments, tableJumps, ifs int }

func countIn(t *testing.T, module []byte) (c counts) {
	t.Helper()
	sized := func(r *bytes.Buffer) []byte {
		content, err := readSized(r)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	for r := bytes.NewBuffer(module[len(wasmHeader):]); r.Len() > 0; {
		id, section := r.Next(1)[0], bytes.NewBuffer(sized(r))
		count, _ := binary.ReadUvarint(section)
		if id == dataSection {
			c.segments = int(count)
		}
		for id == codeSection && section.Len() > 0 {
			_, body := splitLocals(sized(section))
			code, err := decode(body)
			if err != nil {
				t.Fatal(err)
			}
			for i, in := range code {
				if in[0] == opIf {
					c.ifs++
				} else if in[0] == opBr && i > 0 && code[i-1].is(opLocalSet, partLocal) {
					c.tableJumps++
				}
			}
		}
	}
	return c
}

// Tune leaves alone what it does not recognise. So if a new Go lays its code out
// differently, only this test shows that the page has become larger and slower.
func TestTuneFindsItsPatternsInThePagesProgram(t *testing.T) {
	file := filepath.Join(t.TempDir(), "morris.wasm")
	build := exec.Command("go", "build", "-trimpath", "-tags=morris_page", "-o", file, "example.com/morris/cmd/wasm")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	tuned, err := Tune(module)
	if err != nil {
		t.Fatal(err)
	}
	if file := []byte("runtime/mgcmark.go"); !bytes.Contains(module, file) || bytes.Contains(tuned, file) {
		t.Error("want the names of the files dropped")
	}
	before, after := countIn(t, module), countIn(t, tuned)
	t.Logf("%+v becomes %+v", before, after)
	if before.segments < 1000 || after.segments != 1 || 2*after.tableJumps >= before.tableJumps || 4*after.ifs >= 3*before.ifs {
		t.Error("want many segments joined into one, half of the jumps through the table gone, and a quarter of the ifs")
	}
}
