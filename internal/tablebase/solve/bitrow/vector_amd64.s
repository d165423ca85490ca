#include "go_asm.h"
#include "textflag.h"

// Each routine is the vector form of the Go method that calls it. Lengths are
// positive, and those of rows are multiples of four words.

// COMBINE sets the CX words at DI to those at SI, OP those at DX.
#define COMBINE(OP) \
	XORL    AX, AX            \
loop:                         \
	VMOVDQU (DX)(AX*8), Y0    \
	OP      (SI)(AX*8), Y0, Y0 \
	VMOVDQU Y0, (DI)(AX*8)    \
	ADDQ    $4, AX            \
	CMPQ    AX, CX            \
	JB      loop              \
	VZEROUPPER

TEXT ·andVector(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ words+24(FP), CX
	COMBINE(VPAND)
	RET

TEXT ·andNotVector(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ words+24(FP), CX
	COMBINE(VPANDN)
	RET

TEXT ·orVector(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ words+24(FP), CX
	COMBINE(VPOR)
	RET

TEXT ·eitherPairVector(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), R8
	MOVQ b+16(FP), R9
	MOVQ c+24(FP), R10
	MOVQ d+32(FP), R11
	MOVQ words+40(FP), CX
	XORL AX, AX

loop:
	VMOVDQU (R8)(AX*8), Y0
	VMOVDQU (R10)(AX*8), Y1
	VPAND   (R9)(AX*8), Y0, Y0
	VPAND   (R11)(AX*8), Y1, Y1
	VPOR    Y0, Y1, Y0
	VMOVDQU Y0, (DI)(AX*8)
	ADDQ    $4, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

TEXT ·selectVector(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ mask+8(FP), R8
	MOVQ a+16(FP), R9
	MOVQ b+24(FP), R10
	MOVQ words+32(FP), CX
	XORL AX, AX

loop:
	VMOVDQU (R8)(AX*8), Y0
	VPAND   (R9)(AX*8), Y0, Y1
	VPANDN  (R10)(AX*8), Y0, Y0
	VPOR    Y0, Y1, Y0
	VMOVDQU Y0, (DI)(AX*8)
	ADDQ    $4, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

TEXT ·unionVector(SB), NOSPLIT, $0-28
	MOVQ dst+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ words+16(FP), CX
	MOVL chosen+24(FP), DX
	LEAQ (DI)(CX*8), R8

block:
	VPXOR Y0, Y0, Y0
	MOVL  DX, BX

row:
	TZCNTL  BX, AX
	IMULQ   CX, AX
	VPOR    (SI)(AX*8), Y0, Y0
	BLSRL   BX, BX
	JNZ     row
	VMOVDQU Y0, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	CMPQ    DI, R8
	JB      block
	VZEROUPPER
	RET

TEXT ·countVector(SB), NOSPLIT, $0-24
	MOVQ row+0(FP), SI
	MOVQ words+8(FP), CX
	XORL AX, AX

loop:
	POPCNTQ (SI), R8
	POPCNTQ 8(SI), R9
	POPCNTQ 16(SI), R10
	POPCNTQ 24(SI), R11
	ADDQ    R8, R9
	ADDQ    R10, R11
	ADDQ    R9, AX
	ADDQ    R11, AX
	ADDQ    $32, SI
	SUBQ    $4, CX
	JNZ     loop
	MOVQ    AX, ret+16(FP)
	RET

TEXT ·packVector(SB), NOSPLIT, $0-12
	MOVL  m+0(FP), AX
	PEXTL free+4(FP), AX, AX
	MOVL  AX, ret+8(FP)
	RET

// EMIT writes the number of AX's lowest bit and clears that bit. With no bit
// left it writes rubbish, which the next word's bits overwrite: that is cheaper
// than a branch on every bit.
#define EMIT(offset) \
	TZCNTQ AX, R8         \
	ADDL   DX, R8         \
	MOVL   R8, offset(BX) \
	BLSRQ  AX, AX

TEXT ·listVector(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ row+8(FP), SI
	MOVQ words+16(FP), CX
	SHLQ $6, CX
	XORL DX, DX

block:
	VMOVDQU (SI), Y0
	VPTEST  Y0, Y0
	JNZ     word
	ADDQ    $32, SI
	ADDL    $256, DX
	CMPL    DX, CX
	JB      block
	JMP     done

word:
	MOVQ    (SI), AX
	MOVQ    DI, BX
	POPCNTQ AX, R9
	LEAQ    (DI)(R9*4), DI
	EMIT(0)
	EMIT(4)
	JZ      next

more:
	EMIT(8)
	EMIT(12)
	EMIT(16)
	EMIT(20)
	EMIT(24)
	EMIT(28)
	EMIT(32)
	EMIT(36)
	LEAQ 32(BX), BX
	JNZ  more

next:
	ADDQ  $8, SI
	ADDL  $64, DX
	TESTL $255, DX
	JNZ   word
	CMPL  DX, CX
	JB    block

done:
	SUBQ dst+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+24(FP)
	VZEROUPPER
	RET

// SHUFFLE runs PIECE on the CX pieces at DX, two at a time after any odd one.
#define SHUFFLE(PIECE) \
	SHRQ  $1, CX               \
	JCC   pairs                \
	PIECE(0)                   \
	ADDQ  $piece__size, DX     \
	TESTQ CX, CX               \
	JZ    done                 \
pairs:                         \
	PIECE(0)                   \
	PIECE(piece__size)         \
	ADDQ  $(2*piece__size), DX \
	DECQ  CX                   \
	JNZ   pairs                \
done:                          \
	RET

// MOVE leaves in AX the bits that a piece takes from the row at SI, for the word BX.
#define MOVE(at, from, fromMask, to, toMask) \
	MOVL  (at+from)(DX), AX         \
	MOVL  (at+to)(DX), BX           \
	MOVQ  (SI)(AX*8), AX            \
	PEXTQ (at+fromMask)(DX), AX, AX \
	PDEPQ (at+toMask)(DX), AX, AX

#define FORWARD(at) \
	MOVE(at, piece_from, piece_fromMask, piece_to, piece_toMask) \
	ORQ AX, (DI)(BX*8)

#define BACKWARD(at) \
	MOVE(at, piece_to, piece_toMask, piece_from, piece_fromMask) \
	ORQ AX, (DI)(BX*8)

#define BACKWARD_EXCEPT(at) \
	MOVE(at, piece_to, piece_toMask, piece_from, piece_fromMask) \
	MOVQ  (R8)(BX*8), R9 \
	ANDNQ AX, R9, AX     \
	ORQ   AX, (DI)(BX*8)

TEXT ·forwardVector(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ pieces+16(FP), DX
	MOVQ n+24(FP), CX
	SHUFFLE(FORWARD)

TEXT ·backwardVector(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ pieces+16(FP), DX
	MOVQ n+24(FP), CX
	SHUFFLE(BACKWARD)

TEXT ·backwardExceptVector(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ except+16(FP), R8
	MOVQ pieces+24(FP), DX
	MOVQ n+32(FP), CX
	SHUFFLE(BACKWARD_EXCEPT)

// RANK replaces the mask in AX with its rank, by the Ranker at R10.
#define RANK \
	MOVL AX, BX                       \
	ANDL $(1<<const_halfBits-1), AX   \
	SHRL $const_halfBits, BX          \
	MOVL Ranker_low(R10)(AX*4), AX    \
	ADDL Ranker_high(R10)(BX*4), AX

// Two passes, so that the cache misses of the first overlap: find the homes, and then
// fetch the targets and put them in their bins.
TEXT ·transposeVector(SB), NOSPLIT, $0-24
	MOVQ t+0(FP), R8
	MOVQ columns+8(FP), SI
	MOVQ n+16(FP), CX
	MOVQ Transposer_subsets(R8), R9
	MOVQ Transposer_homeOf(R8), R10
	MOVQ Transposer_homes(R8), R11
	MOVL Transposer_free(R8), R12
	XORL DX, DX

home:
	MOVL  (SI)(DX*4), AX
	MOVL  (R9)(AX*4), AX
	PDEPL R12, AX, AX
	RANK
	MOVQ  (R11)(AX*8), AX
	MOVQ  AX, Transposer_found(R8)(DX*8)
	INCQ  DX
	CMPQ  DX, CX
	JB    home

	MOVQ Transposer_column(R8), R10
	MOVQ Transposer_touched(R8), R11
	MOVQ Transposer_to(R8), R15
	LEAQ Transposer_found(R8), SI

position:
	MOVQ    (SI), R9
	MOVWLZX R9, DX                        // symmetries
	RORXQ   $const_homeFreeShift, R9, R12 // free points, under bits that no image has
	SHRQ    $const_homeRowShift, R9
	MOVB    $1, (R11)(R9*1)
	MOVL    R9, R13
	ANDL    $(const_bins-1), R13
	MOVL    Transposer_ends(R8)(R13*4), DI
	IMULL   Transposer_rowBits(R8), R9

symmetry:
	TZCNTL DX, AX
	MOVL   Transposer_images(R8)(AX*4), AX
	PEXTL  R12, AX, AX
	RANK
	ADDL   R9, AX
	MOVL   AX, Transposer_targets(R8)(DI*4)
	SHRL   $3, AX
	PREFETCHT0 (R15)(AX*1)
	INCL   DI
	BLSRL  DX, DX
	JNZ    symmetry
	MOVL   DI, Transposer_ends(R8)(R13*4)
	ADDQ   $8, SI
	DECQ   CX
	JNZ    position
	RET
