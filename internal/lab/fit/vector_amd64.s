// SSE, which every amd64 processor has. A vector is eight registers of four.

#include "textflag.h"

#define EACH(op) op(0); op(16); op(32); op(48); op(64); op(80); op(96); op(112)

#define ADD_SCALED(i) MOVUPS i(SI), X1; MOVUPS i(DI), X2; MULPS X0, X1; ADDPS X2, X1; MOVUPS X1, i(DI)
#define DOT(i)        MOVUPS i(SI), X1; MOVUPS i(DI), X2; MULPS X2, X1; ADDPS X1, X0
#define KEEP(i)       MOVUPS i(SI), X1; MOVUPS i(DI), X2; CMPPS X0, X1, $6; ANDPS X1, X2; MOVUPS X2, i(DI)

// func addScaled(to, from *vector, factor float32)
TEXT ·addScaled(SB), NOSPLIT, $0-20
	MOVQ   to+0(FP), DI
	MOVQ   from+8(FP), SI
	MOVSS  factor+16(FP), X0
	SHUFPS $0, X0, X0
	EACH(ADD_SCALED)
	RET

#define EACH_WITH(op) op(0, X0); op(16, X1); op(32, X2); op(48, X3); op(64, X4); op(80, X5); op(96, X6); op(112, X7)

#define LOAD(i, sum)    MOVUPS i(DI), sum
#define ADD_ROW(i, sum) MOVUPS i(SI)(AX*1), X8; ADDPS X8, sum
#define STORE(i, sum)   MOVUPS sum, i(DI)

// func addRows(to *vector, rows *[network.Rows]vector, chosen *[network.Patterns]uint16)
TEXT ·addRows(SB), NOSPLIT, $0-24
	MOVQ to+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ chosen+16(FP), BX
	EACH_WITH(LOAD)
	XORQ CX, CX

next:
	MOVWQZX (BX)(CX*2), AX
	SHLQ    $7, AX
	EACH_WITH(ADD_ROW)
	INCQ    CX
	CMPQ    CX, $11
	JB      next
	EACH_WITH(STORE)
	RET

// func dot(a, b *vector) float32
TEXT ·dot(SB), NOSPLIT, $0-20
	MOVQ    a+0(FP), DI
	MOVQ    b+8(FP), SI
	XORPS   X0, X0
	EACH(DOT)
	MOVHLPS X0, X1
	ADDPS   X1, X0
	MOVAPS  X0, X1
	SHUFPS  $1, X1, X1
	ADDSS   X1, X0
	MOVSS   X0, ret+16(FP)
	RET

// func maskByPositive(v, mask *vector)
TEXT ·maskByPositive(SB), NOSPLIT, $0-16
	MOVQ  v+0(FP), DI
	MOVQ  mask+8(FP), SI
	XORPS X0, X0
	EACH(KEEP)
	RET
