package builder

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"example.com/morris/internal/disk"
)

// workVersion is part of the name of each file in the work folder. They are gob
// in zstd, which has a checksum.
const workVersion = 1

const walkFile = "walk"

func (b *builder) path(name string) string {
	return filepath.Join(b.Work, fmt.Sprintf("%s.%s.v%d", b.Rules.Name(), name, workVersion))
}

func (b *builder) save(name string, value any) error {
	var packed bytes.Buffer
	out, err := zstd.NewWriter(&packed, zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		return err
	}
	if err := errors.Join(gob.NewEncoder(out).Encode(value), out.Close()); err != nil {
		return err
	}
	return disk.Write(b.path(name), &packed)
}

func (b *builder) load(name string, value any) (found bool, err error) {
	file, err := os.Open(b.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer file.Close()
	in, err := zstd.NewReader(file)
	if err != nil {
		return false, err
	}
	defer in.Close()
	if err = gob.NewDecoder(in).Decode(value); err == nil {
		_, err = io.Copy(io.Discard, in) // The checksum is tested at the end.
	}
	if err != nil {
		return false, fmt.Errorf("%s is damaged; delete it: %w", file.Name(), err)
	}
	return true, nil
}
