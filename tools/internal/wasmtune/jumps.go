package wasmtune

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// WebAssembly has no goto, so Go's compiler lays a function out like this:
//
//	loop
//	  block block block
//	    local.get 0, br_table   ;; goes to the part whose number is in local 0
//	  end  first part
//	  end  second part
//	  end  third part
//	end
//
// and makes every jump by setting local 0 and going round the loop. But a later
// part begins at the end of a block that is still open, so a jump to it can be a
// plain branch, which the processor predicts far better than the table's.

// partLocal is the local that holds the number of the part to go to.
const partLocal = 0

// rewriteCode shortens the jumps and loads of each function in a code section.
func rewriteCode(section []byte) ([]byte, error) {
	r := bytes.NewBuffer(section)
	count, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, err
	}
	out := binary.AppendUvarint(nil, count)
	for range count {
		body, err := readSized(r)
		if err != nil {
			return nil, err
		}
		locals, code := splitLocals(body)
		all, err := decode(code)
		if err != nil {
			return nil, err
		}
		out = appendSized(out, append(slices.Clone(locals), slices.Concat(foldOffsets(shortenJumps(all))...)...))
	}
	return out, nil
}

// splitLocals separates a function's declarations, each a count and a type, from its code.
func splitLocals(body []byte) (locals, code []byte) {
	r := bytes.NewBuffer(body)
	for n, _ := binary.ReadUvarint(r); n > 0 && r.Len() > 0; n-- {
		_, _ = binary.ReadUvarint(r) // a body that is cut short has no code left to misread
		r.Next(1)
	}
	return body[:len(body)-r.Len()], r.Bytes()
}

// shortenJumps makes each forward jump a plain branch. It leaves a function of any other layout as it is.
func shortenJumps(code []instruction) []instruction {
	at := slices.IndexFunc(code, func(in instruction) bool { return in[0] == opBrTable })
	if at < 1 || !code[at-1].is(opLocalGet, partLocal) {
		return code
	}
	loop := at - 2
	for loop >= 0 && code[loop][0] == opBlock {
		loop--
	}
	if loop < 0 || code[loop][0] != opLoop {
		return code
	}
	// Depths count the blocks that are open inside the loop.
	targets, blocks := code[at].operands()[1:], at-2-loop
	depth := blocks     // of all blocks
	stillOpen := blocks // of those that end where a part begins
	out := slices.Clone(code[:at+1])
	for _, in := range code[at+1:] {
		switch n := len(out); {
		case in[0] >= opBlock && in[0] <= opIf:
			depth++
		case in[0] == opEnd:
			depth--
			stillOpen = min(stillOpen, depth)
		case in.is(opBr, depth) && out[n-1].is(opLocalSet, partLocal) && out[n-2][0] == opI32Const:
			part := min(uint(out[n-2].operands()[0]), uint(len(targets)-1))
			if target := blocks - targets[part]; target > 0 && target <= stillOpen {
				out, in = out[:n-2], newInstruction(opBr, depth-target)
			}
		}
		out = foldIf(append(out, in))
	}
	return out
}

// foldIf turns an "if" that only branches, at the end of code, into a br_if.
func foldIf(code []instruction) []instruction {
	n := len(code) - 3
	if code[n][0] != opIf || code[n+1][0] != opBr || code[n+2][0] != opEnd || code[n+1].is(opBr, 0) {
		return code
	}
	return append(code[:n], newInstruction(opBrIf, code[n+1].operands()[0]-1))
}
