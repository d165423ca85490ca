package proof

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/zstd"

	"example.com/morris/internal/disk"
)

// A checkpoint says that a component is done. The sets that it leads on to are written first.
type checkpoint struct {
	Counts
	Successors []sector
}

// A workDir is a folder with a checkpoint for each component that is done, and the positions
// that it reached in its successors. All are in zstd, which has a checksum.
type workDir string

func (w workDir) checkpointPath(from sector) string {
	return filepath.Join(string(w), from.String()+".checkpoint")
}

func (w workDir) setPath(from, to sector) string {
	return filepath.Join(string(w), fmt.Sprintf("%v.%v.zst", from, to))
}

func damaged(path string, err error) error {
	return fmt.Errorf("%s is damaged; delete its folder to start again: %w", path, err)
}

// checkpoint returns nil for a component that is not done.
func (w workDir) checkpoint(from sector) (r *checkpoint, err error) {
	data, err := os.ReadFile(w.checkpointPath(from))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if data, err = zstd.DecodeTo(nil, data); err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil {
		return nil, damaged(w.checkpointPath(from), err)
	}
	return r, nil
}

func (w workDir) saveCheckpoint(from sector, r *checkpoint) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return disk.Write(w.checkpointPath(from), bytes.NewReader(zstd.EncodeTo(nil, data)))
}

// chunkWords is how much of a set is converted to bytes at a time.
const chunkWords = 1 << 16

func (w workDir) saveSet(from, to sector, s *set) error {
	var packed bytes.Buffer
	out, err := zstd.NewWriter(&packed, zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		return err
	}
	for words := range slices.Chunk(s.words, chunkWords) {
		err = errors.Join(err, binary.Write(out, binary.LittleEndian, words))
	}
	if err := errors.Join(err, out.Close()); err != nil {
		return err
	}
	return disk.Write(w.setPath(from, to), &packed)
}

// addSet adds a saved set to s.
func (w workDir) addSet(from, to sector, s *set) error {
	file, err := os.Open(w.setPath(from, to))
	if err != nil {
		return err
	}
	defer file.Close()
	in, err := zstd.NewReader(file)
	if err != nil {
		return err
	}
	defer in.Close()
	chunk := make([]uint64, min(chunkWords, len(s.words)))
	for words := range slices.Chunk(s.words, chunkWords) {
		if err := binary.Read(in, binary.LittleEndian, chunk[:len(words)]); err != nil {
			return damaged(file.Name(), err)
		}
		for i := range words {
			words[i] |= chunk[i]
		}
	}
	// The checksum is tested at the end.
	if _, err := io.Copy(io.Discard, in); err != nil {
		return damaged(file.Name(), err)
	}
	return nil
}
