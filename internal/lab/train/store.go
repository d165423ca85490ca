package train

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
)

// A file of samples is their fields in order, low bytes first, and then a CRC-32
// of those. Its name holds the version and all that decides its contents.
const (
	sampleVersion = 1
	sampleSize    = 12
)

func samplePath(dir string, round int, s source) string {
	return filepath.Join(dir, fmt.Sprintf("v%d-round%d-%s-%d-%d-%d.samples",
		sampleVersion, round, s.rules.Name(), s.games, s.endgames, s.least))
}

func saveSamples(path string, samples []sample) error {
	order, data := binary.LittleEndian, make([]byte, 0, len(samples)*sampleSize+crc32.Size)
	for _, s := range samples {
		data = order.AppendUint32(order.AppendUint32(data, s.own), s.opp)
		data = append(order.AppendUint16(data, uint16(s.stage)), byte(s.value), byte(s.pressure))
	}
	return disk.Write(path, bytes.NewReader(order.AppendUint32(data, crc32.ChecksumIEEE(data))))
}

// loadSamples returns nil if there is no such file.
func loadSamples(path string, f *network.Family) ([]sample, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	order, size := binary.LittleEndian, len(data)-crc32.Size
	damaged := fmt.Errorf("%s is damaged: delete it and run again", path)
	if size < 0 || size%sampleSize != 0 || order.Uint32(data[size:]) != crc32.ChecksumIEEE(data[:size]) {
		return nil, damaged
	}
	samples := make([]sample, size/sampleSize)
	for i := range samples {
		b := data[i*sampleSize:]
		samples[i] = sample{order.Uint32(b), order.Uint32(b[4:]), network.Stage(order.Uint16(b[8:])), exact.Value(b[10]), int8(b[11])}
		if int(samples[i].stage) >= f.Stages() {
			return nil, damaged
		}
	}
	return samples, nil
}
