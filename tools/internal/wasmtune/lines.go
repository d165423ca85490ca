package wasmtune

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// tableMagic begins the function table of Go 1.20 and later, for WebAssembly. Its layout is
// that of pcHeader and _func in package runtime.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Offsets of 64-bit numbers in the header.
const (
	headerFunctions = 8
	headerFiles     = 40 // the tables of files begin at this offset, and end at the next
	headerValues    = 56 // the tables from a program counter to a value, likewise
	headerList      = 64
)

// Offsets of 32-bit numbers in a function's entry.
const (
	entryStack     = 16 // the offset of a table of values, as are the next two
	entryFile      = 20
	entryLine      = 24
	entryCount     = 28 // of the offsets that follow the entry
	entryFileList  = 32
	entryFirstLine = 36
	entrySize      = 44
)

// dropLines takes the file and line of each instruction out of a program's memory. They are a
// tenth of the download, and only a crash's report reads them. It still names each function.
func dropLines(memory []byte) (err error) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return nil
	}
	defer func() {
		if recover() != nil { // An offset led outside the memory.
			err = errors.New("the function table is not in the form that Go's linker writes")
		}
	}()
	order, table := binary.LittleEndian, memory[start:]
	header := func(at int) uint64 { return order.Uint64(table[at:]) }
	values, list := table[header(headerValues):header(headerList)], table[header(headerList):]

	// An offset of 0 means that there is no table.
	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(offset []byte) {
		old := order.Uint32(offset)
		if _, known := moved[old]; !known {
			moved[old], kept = uint32(len(kept)), append(kept, valueTable(values[old:])...)
		}
		order.PutUint32(offset, moved[old])
	}
	for i := range header(headerFunctions) {
		entry := list[order.Uint32(list[8*i+4:]):]
		keep(entry[entryStack:])
		for n := range order.Uint32(entry[entryCount:]) {
			keep(entry[entrySize+4*n:])
		}
		for _, at := range []int{entryFile, entryLine, entryFileList, entryFirstLine} {
			order.PutUint32(entry[at:], 0)
		}
	}
	clear(table[header(headerFiles):header(headerList)])
	copy(values[:len(kept):len(values)], kept)
	return nil
}

// valueTable returns the table at the start of data. It is pairs of varints, and ends
// with a 0 where a pair would begin. The first pair may itself begin with 0.
func valueTable(data []byte) []byte {
	end := 0
	for numbers := 0; numbers%2 == 1 || numbers == 0 || data[end] != 0; numbers++ {
		for end++; data[end-1] >= 0x80; {
			end++
		}
	}
	return data[:end+1]
}
