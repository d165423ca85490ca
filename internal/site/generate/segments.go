package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11

	// A segment's offset stands between these: "into memory 0, at i32.const" and "end".
	beforeOffset = "\x00\x41"
	afterOffset  = "\x0b"
)

// joinSegments returns an equivalent module whose initial memory is one data
// segment. Go's linker cuts out every run of zeros, which leaves some 50,000
// segments, and their offsets compress far worse than the zeros do: joining them
// saves 80 KB of the download.
func joinSegments(module []byte) ([]byte, error) {
	sections, ok := bytes.CutPrefix(module, []byte(wasmHeader))
	if !ok {
		return nil, errors.New("not a WebAssembly module")
	}
	out := []byte(wasmHeader)
	for r := bytes.NewBuffer(sections); r.Len() > 0; {
		id := r.Next(1)[0]
		section, err := readSized(r)
		if err == nil && id == dataSection {
			var memory []byte
			memory, err = initialMemory(section)
			section = appendSized([]byte("\x01"+beforeOffset+"\x00"+afterOffset), memory)
		}
		if err != nil {
			return nil, fmt.Errorf("WebAssembly section %d: %w", id, err)
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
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
		if err != nil || string(r.Next(len(afterOffset))) != afterOffset {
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

func readSized(r *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(r)
	if err != nil || size > uint64(r.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return r.Next(int(size)), nil
}

func appendSized(to, content []byte) []byte {
	return slices.Concat(binary.AppendUvarint(to, uint64(len(content))), content)
}
