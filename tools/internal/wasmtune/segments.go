package wasmtune

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// A segment's offset stands between these: "into memory 0, at i32.const" and "end".
const (
	beforeOffset = "\x00\x41"
	afterOffset  = "\x0b"
)

// maxOffset is far above the initial memory of any program for a web page.
const maxOffset = 64 << 20

// rewriteData makes a data section one segment, without the line tables. Go's linker
// cuts out every run of zeros, which leaves some 50,000 segments, and their offsets
// compress far worse than the zeros do: joining them saves 80 KB of the download.
func rewriteData(section []byte) ([]byte, error) {
	memory, err := initialMemory(section)
	if err == nil {
		err = dropLines(memory)
	}
	return appendSized([]byte("\x01"+beforeOffset+"\x00"+afterOffset), memory), err
}

// initialMemory returns what a data section puts into memory, from address 0.
func initialMemory(section []byte) (memory []byte, err error) {
	errForm := errors.New("a data segment is not in the form that Go's linker writes")
	r := bytes.NewBuffer(section)
	count, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, err
	}
	for range count {
		if string(r.Next(len(beforeOffset))) != beforeOffset {
			return nil, errForm
		}
		// The offset is signed, but one that is not negative reads the same.
		offset, err := binary.ReadUvarint(r)
		if err != nil || offset > maxOffset || string(r.Next(len(afterOffset))) != afterOffset {
			return nil, errForm
		}
		data, err := readSized(r)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(0, int(offset)+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory, nil
}
