package wasmtune

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
)

// The opcodes that this package needs to recognise.
const (
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalSet    = 0x24
	opFirstMemory  = 0x28
	opLastLoad     = 0x35
	opLastMemory   = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI64Add       = 0x7c
	opI32Wrap      = 0xa7
	opI64ExtendU   = 0xad
	opLastPlain    = 0xc4
	opExtended     = 0xfc

	memoryCopy = 10 // the extended opcodes that have operands
	memoryFill = 11
)

// An instruction is an opcode and its operands, as they are encoded.
type instruction []byte

func newInstruction(op byte, operand int) instruction {
	return binary.AppendUvarint([]byte{op}, uint64(operand))
}

// operands returns the numbers after the opcode. A signed one that is not
// negative reads the same as an unsigned one.
func (in instruction) operands() (numbers []int) {
	for rest := in[1:]; len(rest) > 0; {
		n, size := binary.Uvarint(rest)
		numbers, rest = append(numbers, int(n)), rest[max(size, 1):]
	}
	return numbers
}

func (in instruction) is(op byte, operand int) bool {
	return bytes.Equal(in, newInstruction(op, operand))
}

// decode splits code into instructions. It knows those that Go's compiler writes.
func decode(code []byte) (all []instruction, err error) {
	for len(code) > 0 {
		size, numbers := 1, 0
		switch op := code[0]; {
		case op == opBrTable:
			count, _ := binary.Uvarint(code[1:])
			numbers = 2 + int(min(count, uint64(len(code))))
		case op == opCallIndirect, op >= opFirstMemory && op <= opLastMemory:
			numbers = 2
		case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
			op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
			numbers = 1
		case op == opF32Const:
			size += 4
		case op == opF64Const:
			size += 8
		case op == opExtended && len(code) > 1 && code[1] <= memoryFill:
			numbers = 1 + map[byte]int{memoryCopy: 2, memoryFill: 1}[code[1]]
		case op > opF64Const && op <= opLastPlain, bytes.IndexByte([]byte("\x00\x01\x05\x0b\x0f\x1a\x1b"), op) >= 0:
			// Arithmetic, and unreachable, nop, else, end, return, drop and select.
		default:
			return nil, fmt.Errorf("unknown opcode %#x", op)
		}
		for ; numbers > 0 && size < len(code); size++ {
			if code[size] < 0x80 {
				numbers--
			}
		}
		if numbers > 0 || size > len(code) {
			return nil, io.ErrUnexpectedEOF
		}
		all, code = append(all, instruction(code[:size])), code[size:]
	}
	return all, nil
}
