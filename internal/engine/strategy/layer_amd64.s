#include "go_asm.h"
#include "textflag.h"

// X0 to X3 hold the 32 units. LOAD puts the 32 numbers at an address in X4 to X7.
#define LOAD(offset, base) \
	MOVOU (offset+0)(base), X4  \
	MOVOU (offset+16)(base), X5 \
	MOVOU (offset+32)(base), X6 \
	MOVOU (offset+48)(base), X7

#define ADD_ROW(pattern) \
	MOVWQZX (2*pattern)(DX), AX \
	SHLQ    $6, AX              \
	ADDQ    SI, AX              \
	LOAD(0, AX)                 \
	PADDW   X4, X0              \
	PADDW   X5, X1              \
	PADDW   X6, X2              \
	PADDW   X7, X3

// OUTPUT leaves in AX the sum of the units times some weights of the head.
#define OUTPUT(weights) \
	LOAD(weights, DI)     \
	PMADDWL X0, X4        \
	PMADDWL X1, X5        \
	PMADDWL X2, X6        \
	PMADDWL X3, X7        \
	PADDL   X5, X4        \
	PADDL   X7, X6        \
	PADDL   X6, X4        \
	PSHUFL  $0x4e, X4, X5 \
	PADDL   X5, X4        \
	PSHUFL  $0xb1, X4, X5 \
	PADDL   X5, X4        \
	MOVL    X4, AX

// func outputs(l *Layer, h *Head, rows *[network.Patterns]uint16) (safety, promise int32)
TEXT ·outputs(SB), NOSPLIT, $0-32
	MOVQ  l+0(FP), SI
	MOVQ  h+8(FP), DI
	MOVQ  rows+16(FP), DX
	MOVOU (Head_Bias+0)(DI), X0
	MOVOU (Head_Bias+16)(DI), X1
	MOVOU (Head_Bias+32)(DI), X2
	MOVOU (Head_Bias+48)(DI), X3
	ADD_ROW(0)
	ADD_ROW(1)
	ADD_ROW(2)
	ADD_ROW(3)
	ADD_ROW(4)
	ADD_ROW(5)
	ADD_ROW(6)
	ADD_ROW(7)
	ADD_ROW(8)
	ADD_ROW(9)
	ADD_ROW(10)
	PXOR   X4, X4
	PMAXSW X4, X0
	PMAXSW X4, X1
	PMAXSW X4, X2
	PMAXSW X4, X3
	OUTPUT(Head_Safety)
	MOVL   AX, safety+24(FP)
	OUTPUT(Head_Promise)
	MOVL   AX, promise+28(FP)
	RET
