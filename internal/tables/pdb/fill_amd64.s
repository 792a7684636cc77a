//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The twins of level.fill in fill.go.

// The fields of a level, whose address is in DI.
#define LANES       (level_blockLayout+blockLayout_lanes)(DI)
#define UNUSED      (level_blockLayout+blockLayout_unused)(DI)
#define SOURCES     (level_blockLayout+blockLayout_sources)(DI)
#define BOUNDS      (level_graphSide+graphSide_bounds)(DI)
#define EDGES       (level_graphSide+graphSide_edges)(DI)
#define SEEN        (level_searchSide+searchSide_seen)(DI)
#define BIT1        (level_searchSide+searchSide_bit1)(DI)
#define FIRST_LEVEL (level_searchSide+searchSide_firstLevel)(DI)
#define OTHERS      level_others(DI)
#define NUMBER      level_number(DI)

// SWAP exchanges each bit of x that is in the mask with the one that is so far above it.
#define SWAP(apart, mask, x, scratch) \
	VPSRLW $apart, x, scratch;       \
	VPXOR  x, scratch, scratch;      \
	VPAND  mask, scratch, scratch;   \
	VPXOR  scratch, x, x;            \
	VPSLLW $apart, scratch, scratch; \
	VPXOR  scratch, x, x

// RUN points R10 at the edges of zone R9 from one of its bounds, and R11 at their end.
#define RUN(bound) \
	MOVQ BOUNDS, AX;                 \
	MOVL (4*bound)(AX)(R9*8), R10;   \
	MOVL (4*bound+4)(AX)(R9*8), R11; \
	MOVQ EDGES, AX;                  \
	LEAQ (AX)(R10*4), R10;           \
	LEAQ (AX)(R11*4), R11

// MARK marks zone R9 as complete, and counts it, if the carry flag is set.
#define MARK \
	MOVQ    FIRST_LEVEL, AX;     \
	MOVL    (AX)(R9*4), BX;      \
	MOVL    $const_complete, CX; \
	CMOVLCS CX, BX;              \
	MOVL    BX, (AX)(R9*4);      \
	ADCQ    $0, completed+40(FP)

// func fillOneLane(l *level, zones []uint32, shuffles *[laneShifts]laneShuffle) (completed int, grew bool)
//
// X0 collects a zone's orders, X13 those that were new to any zone, and X14 has all bits set.
TEXT ·fillOneLane(SB), NOSPLIT, $0-49
	MOVQ     l+0(FP), DI
	MOVQ     zones_base+8(FP), SI
	MOVQ     zones_len+16(FP), R8
	LEAQ     (SI)(R8*4), R8
	MOVQ     shuffles+32(FP), R12
	MOVQ     OTHERS, R13
	MOVQ     SOURCES, DX
	MOVQ     $0, completed+40(FP)
	VPXOR    X13, X13, X13
	VPCMPEQB X14, X14, X14
	JMP      nextZone

zone:
	MOVL  (SI), R9
	ADDQ  $4, SI
	VPXOR X0, X0, X0
	RUN(0)
	JMP   nextKeeping

keeping:
	MOVL (R10), AX
	ADDQ $4, R10
	SHRL $(const_edgeShiftBits-4), AX // its shift is zero
	VPOR (R13)(AX*1), X0, X0

nextKeeping:
	CMPQ R10, R11
	JB   keeping
	RUN(1)
	JMP  nextShifting

shifting:
	MOVL    (R10), AX
	ADDQ    $4, R10
	MOVL    AX, BX
	SHRL    $const_edgeShiftBits, AX
	SHLQ    $4, AX
	ANDL    $((1<<const_edgeShiftBits)-1), BX
	MOVWLZX laneSource_shift(DX)(BX*laneSource__size), BX
	SHLL    $6, BX
	VMOVDQU (R13)(AX*1), X1
	VPSHUFB (R12)(BX*1), X1, X1
	SWAP(1, 16(R12)(BX*1), X1, X2)
	SWAP(2, 32(R12)(BX*1), X1, X2)
	SWAP(4, 48(R12)(BX*1), X1, X2)
	VPOR    X1, X0, X0

nextShifting:
	CMPQ R10, R11
	JB   shifting

	MOVQ    R9, BX
	SHLQ    $4, BX
	MOVQ    SEEN, AX
	VMOVDQU (AX)(BX*1), X1
	VPANDN  X0, X1, X2
	VPOR    X1, X0, X0
	VMOVDQU X0, (AX)(BX*1)
	VPOR    X2, X13, X13
	TESTL   $2, NUMBER
	JZ      mark
	MOVQ    BIT1, AX
	VPOR    (AX)(BX*1), X2, X2
	VMOVDQU X2, (AX)(BX*1)

mark:
	VPOR   UNUSED, X0, X0
	VPTEST X14, X0
	MARK

nextZone:
	CMPQ   SI, R8
	JB     zone
	VPTEST X13, X13
	SETNE  grew+48(FP)
	RET

// PAIR loads a register from two addresses.
#define PAIR(first, second, x, y) \
	VMOVDQU     first, x; \
	VINSERTI128 $1, second, y, y

// SHIFT_PAIR ORs two shifted lanes into a register. AX has the source's block, and BX its laneSources.
#define SHIFT_PAIR(pair, into) \
	MOVWLZX (8*pair+laneSource_lane)(BX), CX;     \
	MOVWLZX (8*pair+4+laneSource_lane)(BX), DX;   \
	SHLL    $4, CX;                               \
	SHLL    $4, DX;                               \
	PAIR((AX)(CX*1), (AX)(DX*1), X3, Y3);         \
	MOVWLZX (8*pair+laneSource_shift)(BX), CX;    \
	MOVWLZX (8*pair+4+laneSource_shift)(BX), DX;  \
	SHLL    $6, CX;                               \
	SHLL    $6, DX;                               \
	PAIR((R12)(CX*1), (R12)(DX*1), X4, Y4);       \
	VPSHUFB Y4, Y3, Y3;                           \
	PAIR(16(R12)(CX*1), 16(R12)(DX*1), X4, Y4);   \
	SWAP(1, Y4, Y3, Y5);                          \
	PAIR(32(R12)(CX*1), 32(R12)(DX*1), X4, Y4);   \
	SWAP(2, Y4, Y3, Y5);                          \
	PAIR(48(R12)(CX*1), 48(R12)(DX*1), X4, Y4);   \
	SWAP(4, Y4, Y3, Y5);                          \
	VPOR    Y3, into, into

// PREFETCH asks for the source of an edge some way after R10's, whose zone is mostly due as well.
#define PREFETCH \
	MOVL       (4*const_edgesAhead)(R10), CX; \
	SHRL       $const_edgeShiftBits, CX;      \
	IMULQ      R8, CX;                        \
	ADDQ       R14, CX;                       \
	PREFETCHT0 (R13)(CX*1);                   \
	PREFETCHT0 64(R13)(CX*1)

// LANES_AT sets BX to the offset of the six lanes in their side's blocks.
#define LANES_AT \
	MOVQ  R9, BX; \
	IMULQ R8, BX; \
	ADDQ  R14, BX

// ADMIT adds a register to the lanes seen at AX+BX, and leaves in it those of its bits that are new.
#define ADMIT(pair, y) \
	VMOVDQU (32*pair)(AX)(BX*1), Y3; \
	VPANDN  y, Y3, y;                \
	VPOR    y, Y3, Y3;               \
	VMOVDQU Y3, (32*pair)(AX)(BX*1); \
	VPAND   Y3, Y12, Y12;            \
	VPOR    y, Y13, Y13

// OR_INTO adds a register to the lanes at AX+BX.
#define OR_INTO(pair, y) \
	VPOR    (32*pair)(AX)(BX*1), y, y; \
	VMOVDQU y, (32*pair)(AX)(BX*1)

// func fillSixLanes(l *level, zones []uint32, shuffles *[laneShifts]laneShuffle) (completed int, grew bool)
//
// Y0 to Y2 collect the orders of six lanes, which begin R14 bytes into a block of R8 bytes.
// Y11 has the unused bits, and Y12 keeps those that all of a zone's lanes have.
// Y13 and Y14 are as in fillOneLane.
TEXT ·fillSixLanes(SB), NOSPLIT, $8-49
	MOVQ           l+0(FP), DI
	MOVQ           zones_base+8(FP), SI
	MOVQ           zones_len+16(FP), AX
	LEAQ           (SI)(AX*4), AX
	MOVQ           AX, end-8(SP)
	MOVQ           shuffles+32(FP), R12
	MOVQ           OTHERS, R13
	MOVQ           LANES, R8
	SHLQ           $4, R8
	MOVQ           $0, completed+40(FP)
	VBROADCASTI128 UNUSED, Y11
	VPXOR          Y13, Y13, Y13
	VPCMPEQB       Y14, Y14, Y14
	JMP            nextZone

zone:
	MOVL    (SI), R9
	ADDQ    $4, SI
	VMOVDQA Y14, Y12
	XORL    R14, R14

sixLanes:
	LANES_AT
	MOVQ    SEEN, AX
	VMOVDQU (AX)(BX*1), Y0
	VPAND   32(AX)(BX*1), Y0, Y0
	VPAND   64(AX)(BX*1), Y0, Y0
	VPOR    Y11, Y0, Y0
	VPTEST  Y14, Y0
	JCS     nextSixLanes // these have all their orders

	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	RUN(0)
	LEAQ  (R13)(R14*1), BX
	JMP   nextKeeping

keeping:
	PREFETCH
	MOVL  (R10), AX
	ADDQ  $4, R10
	SHRL  $const_edgeShiftBits, AX
	IMULQ R8, AX
	VPOR  (BX)(AX*1), Y0, Y0
	VPOR  32(BX)(AX*1), Y1, Y1
	VPOR  64(BX)(AX*1), Y2, Y2

nextKeeping:
	CMPQ R10, R11
	JB   keeping
	RUN(1)
	JMP  nextShifting

shifting:
	PREFETCH
	MOVL  (R10), AX
	ADDQ  $4, R10
	MOVL  AX, BX
	SHRL  $const_edgeShiftBits, AX
	IMULQ R8, AX
	ADDQ  R13, AX
	ANDL  $((1<<const_edgeShiftBits)-1), BX
	IMULQ R8, BX
	ADDQ  R14, BX
	SHRQ  $2, BX // a laneSource is a quarter of a lane
	ADDQ  SOURCES, BX
	SHIFT_PAIR(0, Y0)
	SHIFT_PAIR(1, Y1)
	SHIFT_PAIR(2, Y2)

nextShifting:
	CMPQ R10, R11
	JB   shifting

	LANES_AT
	MOVQ  SEEN, AX
	ADMIT(0, Y0)
	ADMIT(1, Y1)
	ADMIT(2, Y2)
	TESTL $2, NUMBER
	JZ    nextSixLanes
	MOVQ  BIT1, AX
	OR_INTO(0, Y0)
	OR_INTO(1, Y1)
	OR_INTO(2, Y2)

nextSixLanes:
	ADDQ $96, R14
	CMPQ R14, R8
	JB   sixLanes

	VPOR   Y11, Y12, Y12
	VPTEST Y14, Y12
	MARK

nextZone:
	CMPQ   SI, end-8(SP)
	JB     zone
	VPTEST Y13, Y13
	SETNE  grew+48(FP)
	VZEROUPPER
	RET
