package wasmtune

import "encoding/binary"

// foldOffsets shortens each load from the stack. Go's compiler works out the address in 64 bits:
//
//	i64.extend_i32_u, i64.const N, i64.add, i32.wrap_i64, load
//
// but a load can add N itself. The two differ only for an address beyond 4 GB, where no stack is.
func foldOffsets(code []instruction) (out []instruction) {
	for _, in := range code {
		if n := len(out) - 4; n >= 0 && in[0] >= opFirstMemory && in[0] <= opLastLoad &&
			out[n][0] == opI64ExtendU && out[n+1].isSmallConstant() && out[n+2][0] == opI64Add && out[n+3][0] == opI32Wrap {
			alignment, offset := in.operands()[0], in.operands()[1]+out[n+1].operands()[0]
			out, in = out[:n], binary.AppendUvarint(newInstruction(in[0], alignment), uint64(offset))
		}
		out = append(out, in)
	}
	return out
}

// isSmallConstant reports whether in is an i64.const that is not negative and has at most 28 bits.
func (in instruction) isSmallConstant() bool {
	const signBit = 0x40
	return in[0] == opI64Const && len(in) <= 5 && in[len(in)-1]&signBit == 0
}
