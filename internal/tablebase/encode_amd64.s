#include "go_asm.h"
#include "textflag.h"

// encode_amd64.go says what each routine does. A register holds half a group, a byte
// for each cell.

// For each cell, the byte of a 32-bit mask that has its bit.
DATA byteOf<>+0(SB)/8, $0x0000000000000000
DATA byteOf<>+8(SB)/8, $0x0101010101010101
DATA byteOf<>+16(SB)/8, $0x0202020202020202
DATA byteOf<>+24(SB)/8, $0x0303030303030303
GLOBL byteOf<>(SB), RODATA|NOPTR, $32

// Twice the bit length of 0 to 15.
DATA twiceLength<>+0(SB)/8, $0x0606060604040200
DATA twiceLength<>+8(SB)/8, $0x0808080808080808
GLOBL twiceLength<>(SB), RODATA|NOPTR, $16

// For 0 to 4 neighbours alike, what the place of the last adds to a context.
DATA byLast<>+0(SB)/8, $0x0000001e140a0000
DATA byLast<>+8(SB)/8, $0
GLOBL byLast<>(SB), RODATA|NOPTR, $16

// FILL repeats eight bytes over a register.
#define FILL(bytes, X, Y) \
	MOVQ         $bytes, AX \
	VMOVQ        AX, X      \
	VPBROADCASTQ X, Y

#define PREPARE_SPREAD \
	VMOVDQU byteOf<>(SB), Y15 \
	FILL(0x8040201008040201, X14, Y14)

// SPREAD turns 32 bits in memory into bytes of 0 or -1.
#define SPREAD(mask, Y) \
	VPBROADCASTD mask, Y   \
	VPSHUFB      Y15, Y, Y \
	VPAND        Y14, Y, Y \
	VPCMPEQB     Y14, Y, Y

TEXT ·classifyVector(SB), NOSPLIT, $0-41
	MOVQ    v+0(FP), R8
	MOVQ    s+8(FP), DI
	MOVQ    won+16(FP), SI
	MOVQ    lost+24(FP), DX
	MOVQ    groups+32(FP), CX
	MOVBLZX hasDistances+40(FP), R9
	PREPARE_SPREAD
	VPXOR   Y13, Y13, Y13
	ADDQ    CX, CX
	XORL    BX, BX

half:
	SPREAD((SI)(BX*4), Y0)
	SPREAD((DX)(BX*4), Y1)
	VPOR      Y0, Y1, Y2                // decided
	VPADDB    Y1, Y2, Y3                // -1 for a win, and -2 for a loss
	XORL      AX, AX
	TESTL     R9, R9
	JZ        store
	VPCMPEQB  strip_plies(DI), Y13, Y4
	VPANDN    Y2, Y4, Y5
	VPMOVMSKB Y5, AX
	VPAND     Y2, Y4, Y4                // at the usual distance, which is two classes on
	VPADDB    Y4, Y3, Y3
	VPADDB    Y4, Y3, Y3

store:
	VPABSB  Y3, Y3
	VMOVDQU Y3, strip_class(DI)
	MOVL    AX, lanes_needDistance(R8)(BX*4)
	ADDQ    $32, DI
	INCQ    BX
	CMPQ    BX, CX
	JB      half
	VZEROUPPER
	RET

TEXT ·pickVector(SB), NOSPLIT, $0-40
	MOVQ    near+0(FP), DI
	MOVQ    array+8(FP), SI
	MOVQ    picks_base+16(FP), DX
	MOVQ    picks_len+24(FP), CX
	VPXOR   Y0, Y0, Y0
	VMOVDQU Y0, (DI)
	VMOVDQU Y0, 32(DI)
	VMOVDQU Y0, 64(DI)
	VMOVDQU Y0, 96(DI)
	VMOVDQU Y0, 128(DI)
	VMOVDQU Y0, 160(DI)
	VMOVDQU Y0, 192(DI)
	VMOVDQU Y0, 224(DI)
	TESTQ   CX, CX
	JZ      done

next:
	MOVWLZX pick_from(DX), AX
	MOVWLZX pick_to(DX), BX
	VMOVDQU (SI)(AX*1), X0
	VPSHUFB pick_sources(DX), X0, X0
	VPOR    (DI)(BX*1), X0, X0
	VMOVDQU X0, (DI)(BX*1)
	ADDQ    $pick__size, DX
	DECQ    CX
	JNZ     next

done:
	VZEROUPPER
	RET

// POINT has (SI)(AX*8) address the stones on one point of the pattern at DX.
#define POINT(offset) \
	MOVBLZX (offset)(DX), AX \
	SHLL    $2, AX

TEXT ·matchingVector(SB), NOSPLIT, $0-40
	MOVQ  matches+0(FP), DI
	MOVQ  patterns_base+8(FP), DX
	MOVQ  patterns_len+16(FP), CX
	MOVQ  stones+32(FP), SI
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	TESTQ CX, CX
	JZ    done

next:
	POINT(pattern_from)
	VMOVDQU (SI)(AX*8), Y0
	POINT(pattern_from+1)
	VPOR    (SI)(AX*8), Y0, Y0
	POINT(pattern_from+2)
	VPOR    (SI)(AX*8), Y0, Y0
	POINT(pattern_pair)
	VPAND   (SI)(AX*8), Y0, Y0
	POINT(pattern_pair+1)
	VPAND   (SI)(AX*8), Y0, Y0
	POINT(pattern_target)
	VMOVDQU (SI)(AX*8), Y1
	VPANDN  Y0, Y1, Y0
	VPAND   Y0, Y2, Y1
	VPOR    Y1, Y3, Y3
	VPOR    Y0, Y2, Y2
	ADDQ    $pattern__size, DX
	DECQ    CX
	JNZ     next

done:
	VMOVDQU Y2, (DI)
	VMOVDQU Y3, 32(DI)
	VZEROUPPER
	RET

#define TRIPLE(Y) \
	VPADDB Y, Y, Y1 \
	VPADDB Y1, Y, Y

#define ADD_MATCHES(offset) \
	SPREAD((lanes_matches+offset)(DX), Y1) \
	VPADDB Y1, Y0, Y0

// FEATURES finds those of half a group. Each count in the sum is negative.
#define FEATURES(half) \
	SPREAD((lanes_matches+128+4*half)(DX), Y0) \
	TRIPLE(Y0)                                 \
	ADD_MATCHES(64+4*half)                     \
	ADD_MATCHES(96+4*half)                     \
	TRIPLE(Y0)                                 \
	ADD_MATCHES(4*half)                        \
	ADD_MATCHES(32+4*half)                     \
	VPABSB  Y0, Y0                             \
	VMOVDQU Y0, (lanes_feature+32*half)(R8)

// WEIGH adds eight cells' bytes, times a weight, to their tokens.
#define WEIGH(offset, weight) \
	VPMOVZXBD (offset)(R8)(BX*1), Y1 \
	VPMADDWD  weight, Y1, Y1         \
	VPADDD    Y1, Y0, Y0

TEXT ·classTokensVector(SB), NOSPLIT, $0-32
	MOVQ out+0(FP), DI
	MOVQ v+8(FP), R8
	MOVQ classes+16(FP), SI
	MOVQ group+24(FP), DX
	LEAQ (R8)(DX*8), DX
	PREPARE_SPREAD
	FEATURES(0)
	FEATURES(1)

	VPBROADCASTD lanes_weights(R8), Y2
	VPBROADCASTD (lanes_weights+4)(R8), Y3
	VPBROADCASTD (lanes_weights+8)(R8), Y4
	VPBROADCASTD (lanes_weights+12)(R8), Y5
	VPBROADCASTD (lanes_weights+16)(R8), Y6
	VPBROADCASTD (lanes_weights+20)(R8), Y7
	XORL         BX, BX

eight:
	VPMOVZXBD (SI)(BX*1), Y0
	VPADDD    Y7, Y0, Y0
	WEIGH(lanes_near, Y2)
	WEIGH(lanes_near+64, Y3)
	WEIGH(lanes_near+128, Y4)
	WEIGH(lanes_near+192, Y5)
	WEIGH(lanes_feature, Y6)
	VMOVDQU   Y0, (DI)(BX*4)
	ADDL      $8, BX
	CMPL      BX, $const_groupCells
	JB        eight
	VZEROUPPER
	RET

// LEVEL finds that of one neighbour, for cells whose classes are in Y8. It takes one
// from the count in Y9 where the neighbour has another value.
#define LEVEL(offset, Y) \
	VMOVDQU  (lanes_near+offset)(R8), Y4         \
	VPCMPEQB Y15, Y4, Y5                         \
	VPXOR    Y8, Y4, Y4                          \
	VPAND    Y14, Y4, Y4                         \
	VPCMPEQB Y14, Y4, Y4                         \
	VPOR     Y5, Y4, Y4                          \
	VPADDB   Y4, Y9, Y9                          \
	VPXOR    (lanes_nearPlies+offset)(R8), Y8, Y \
	VPAVGB   Y14, Y, Y                           \
	VPANDN   Y, Y4, Y

// SORT puts the greater bytes in A.
#define SORT(A, B) \
	VPMINUB A, B, Y4 \
	VPMAXUB A, B, A  \
	VMOVDQA Y4, B

// LEAST keeps in Y5 one less than the least level above 0.
#define LEAST(Y) \
	VPSUBB  Y14, Y, Y4 \
	VPMINUB Y4, Y5, Y5

TEXT ·distanceContextsVector(SB), NOSPLIT, $0-16
	MOVQ           v+0(FP), R8
	MOVQ           classes+8(FP), SI
	VPXOR          Y15, Y15, Y15
	FILL(0x0101010101010101, X14, Y14)
	FILL(0x0404040404040404, X13, Y13)
	FILL(0x0f0f0f0f0f0f0f0f, X12, Y12)
	VBROADCASTI128 twiceLength<>(SB), Y11
	VBROADCASTI128 byLast<>(SB), Y10
	MOVL           $2, CX

half:
	VMOVDQU (SI), Y8
	VMOVDQA Y13, Y9
	LEVEL(0, Y0)
	LEVEL(64, Y1)
	LEVEL(128, Y2)
	LEVEL(192, Y3)
	VPSUBB  Y14, Y0, Y5
	LEAST(Y1)
	LEAST(Y2)
	LEAST(Y3)
	VPADDB  Y14, Y5, Y5
	SORT(Y0, Y1)
	SORT(Y2, Y3)
	SORT(Y0, Y2)
	VPMAXUB Y3, Y1, Y1
	VPMAXUB Y2, Y1, Y1  // the second greatest

	VPADDB    Y14, Y14, Y4
	VPCMPGTB  Y4, Y9, Y4
	VPBLENDVB Y4, Y1, Y0, Y1
	VMOVDQU   Y1, lanes_median(R8)

	VPSUBB  Y5, Y0, Y0
	VPMINUB Y12, Y0, Y0
	VPSHUFB Y0, Y11, Y0
	VPSHUFB Y9, Y10, Y9
	VPSUBB  Y14, Y8, Y8
	VPADDB  Y9, Y0, Y0
	VPADDB  Y8, Y0, Y0
	VMOVDQU Y0, lanes_rest(R8)

	ADDQ $32, SI
	ADDQ $32, R8
	DECL CX
	JNZ  half
	VZEROUPPER
	RET

TEXT ·narrowUnchecked(SB), NOSPLIT, $0-96
	MOVQ low+0(FP), R10
	MOVQ width+8(FP), DX
	MOVQ bounds_base+16(FP), DI
	MOVQ tokens_base+40(FP), SI
	MOVQ tokens_len+48(FP), CX
	LEAQ (SI)(CX*4), SI
	NEGQ CX
	XORL R11, R11
	MOVQ $const_minWidth, R12

next:
	MOVL    (SI)(CX*4), AX
	MOVWLZX (DI)(AX*2), R8
	MOVWLZX 2(DI)(AX*2), R9
	SUBL    R8, R9
	SHRQ    $const_totalBits, DX
	IMULQ   DX, R8
	IMULQ   R9, DX
	ADDQ    R8, R10
	ADCQ    $0, R11
	INCQ    CX
	JZ      done
	CMPQ    DX, R12
	JAE     next

done:
	ADDQ tokens_len+48(FP), CX
	MOVQ R10, newLow+64(FP)
	MOVQ DX, newWidth+72(FP)
	MOVQ R11, carry+80(FP)
	MOVQ CX, coded+88(FP)
	RET
