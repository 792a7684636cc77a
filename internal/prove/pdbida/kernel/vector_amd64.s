//go:build !purego

// The passes of the vector kernel; kernel.go gives their contracts. A vector
// holds one byte of each of a block's 32 children.

#include "go_asm.h"
#include "textflag.h"
#include "vector_amd64.h"

TABLE(bits0to7, 0x8040201008040201, 0)
TABLE(bits8to12, 0, 0x0000001008040201)
TABLE(oddNibbles, 0xff0000ff00ffff00, 0x00ffff00ff0000ff)
TABLE(unpacked, 0x0703060205010400, 0)

// Looks up each byte of index in a table of 32, whose halves are in Y12 and
// Y13. Y14 holds 0x70 and Y15 holds 16. A shuffle gives 0 for a negative index.
#define LOOK_UP(index, out, scratch) \
	VPADDUSB Y14, index, scratch; \
	VPSUBB   Y15, index, out; \
	VPSHUFB  scratch, Y12, scratch; \
	VPSHUFB  out, Y13, out; \
	VPOR     scratch, out, out

// Does so in a lookUpTable, whose last third is in Y3. Spoils Y2.
#define LOOK_UP_48(index, out, scratch) \
	VPSUBB  Y15, index, Y2; \
	VPSUBB  Y15, Y2, Y2; \
	VPSHUFB Y2, Y3, Y2; \
	LOOK_UP(index, out, scratch); \
	VPXOR   Y2, out, out

// Does so where no index is above 15.
#define LOOK_UP_16(index, out, scratch) VPSHUFB index, Y12, out

// Loads the blank's cells from 8 states, and -1 for an empty place.
#define BLANKS(at, y) \
	VMOVDQU  at(R10), y; \
	VPCMPEQD Y11, y, Y5; \
	VPSRLD   $4, y, y; \
	VPAND    Y4, y, y; \
	VPOR     Y5, y, y

// Loads each child's byte of the parents' row at SI. The parents of each half
// of the block lie within 16 of each other: at SI+R8, and at SI.
#define INHERIT(row, x, y) \
	VMOVDQU     (row)(R8*1), x; \
	VINSERTI128 $1, (row), y, y; \
	VPSHUFB     Y8, y, y

// Moves the tile on the cell in Y4 to the one in Y5, in CX rows, and counts in
// Y7 the rows before it. The transposed rows lie R10 further on. Jump to its
// label: a long jump to a PCALIGN sends Go's assembler into an endless loop.
#define MOVE_TILES(label, lookUp) \
	PCALIGN $32; \
label: \
	INHERIT(SI, X0, Y0); \
	VPCMPEQB  Y4, Y0, Y1; \
	VPBLENDVB Y1, Y5, Y0, Y0; \
	VMOVDQU   Y0, (DI); \
	VPANDN    Y6, Y1, Y6; \
	VPSUBB    Y6, Y7, Y7; \
	lookUp(Y0, Y0, Y1); \
	VMOVDQU   Y0, (DI)(R10*1); \
	ADDQ      R9, SI; \
	ADDQ      $const_blockSize, DI; \
	DECQ      CX; \
	JNZ       label

// func spawn(k *vector, b *block, parents *nodes, log trailLog)
//
// The frame holds, from byte 4 on, each child's parent: 31 for the top one, and so on down.
TEXT ·spawn(SB), NOSPLIT, $48-48
	MOVQ k+0(FP), R15
	MOVQ b+8(FP), R14
	MOVQ parents+16(FP), R13
	MOVQ block_nodes+nodes_states(R14), R10
	MOVQ block_nodes+nodes_trails(R14), R11
	MOVQ nodes_states(R13), R8
	MOVQ nodes_trails(R13), R9
	MOVQ nodes_len(R13), SI
	MOVQ vector_automaton(R15), R12
	MOVQ vector_shuffles(R15), R15
	MOVQ log_len+32(FP), AX
	MOVQ log_base+24(FP), DI
	LEAQ (DI)(AX*4), DI
	VMOVD        AX, X1
	VPBROADCASTD X1, X1                 // X1: the parent's trail
	VPCMPEQB     Y10, Y10, Y10          // Y10: -1
	MOVL         $0x1f1f1f1f, R13       // R13: the parent, four times
	MOVB         R13, 19(SP)
	MOVL         $const_blockSize, CX   // CX: the places left

	PCALIGN $32
parent:
	MOVL    -4(R8)(SI*4), AX
	MOVL    AX, BX
	ANDL    $15, BX
	MOVBLZX shuffles_places(R15)(BX*1), DX
	CMPL    DX, CX
	JHI     full
	SHLL    $4, BX
	RORXL   $const_indexShift-4, AX, R14
	ANDL    $(1<<(32-const_indexShift)-1)<<4, R14
	VMOVDQU (R12)(R14*1), X0
	VPSHUFB shuffles_states(R15)(BX*1), X0, X0
	VMOVDQU X0, -16(R10)(CX*4)
	VMOVDQU X1, -16(R11)(CX*4)
	MOVL    R13, (SP)(CX*1)
	MOVL    -4(R9)(SI*4), BX
	SHLL    $32-const_indexShift, AX
	SHLL    $const_trailShift, BX
	SHRL    $32-const_trailShift, AX
	ORL     BX, AX
	MOVL    AX, (DI)
	ADDQ    $4, DI
	VPSUBD  X10, X1, X1
	SUBL    $0x01010101, R13
	SUBL    DX, CX
	DECQ    SI
	JNZ     parent

full:
	MOVQ  k+0(FP), R15
	MOVQ  b+8(FP), R14
	MOVQ  parents+16(FP), R13
	MOVQ  nodes_len(R13), DX
	MOVQ  SI, nodes_len(R13)
	VPXOR Y11, Y11, Y11
	LONG_IN(63, X4, Y4)
	BLANKS(0, Y0)
	BLANKS(32, Y1)
	BLANKS(64, Y2)
	BLANKS(96, Y3)
	VPACKSSDW Y1, Y0, Y0
	VPACKSSDW Y3, Y2, Y2
	VPACKSSWB Y2, Y0, Y0
	VPMOVZXBD unpacked<>(SB), Y1
	VPERMD    Y0, Y1, Y4                // Y4: the moved tile's cell
	VPMOVMSKB Y4, AX
	NOTL      AX
	SHRXQ     CX, AX, AX
	SHLXQ     CX, AX, AX
	MOVL      AX, block_made(R14)

	BYTE_IN(0x70, X14, Y14)
	BYTE_IN(16, X15, Y15)
	MOVBQZX      19(SP), R8
	LEAL         -15(R8), AX
	VMOVD        AX, X0
	VPBROADCASTB X0, X0
	VINSERTI128  $1, X15, Y0, Y0
	VMOVDQU      4(SP), Y8
	VPSUBB       Y0, Y8, Y8             // Y8: each child's parent, among its half's
	SUBQ         $31, R8
	MOVQ         nodes_bytes(R13), SI
	LEAQ         -16(SI)(DX*1), SI
	MOVQ         nodes_pitch(R13), R9
	MOVQ         BYTES(R14), DI         // DI: the children's row
	INHERIT(SI, X0, Y0)
	VPSUBB       Y10, Y0, Y0
	MOVQ         vector_tileRows(R15), CX

copy:
	VMOVDQU Y0, (DI)
	ADDQ    R9, SI
	ADDQ    $const_blockSize, DI
	INHERIT(SI, X0, Y0)
	DECQ    CX
	JNZ     copy

	MOVQ    vector_blank(R15), R11
	MOVQ    R11, AX
	IMULQ   R9, AX
	ADDQ    SI, AX
	INHERIT(AX, X5, Y5)                 // Y5: the blank's cell
	SHLQ    $5, R11
	ADDQ    DI, R11                     // R11: the children's row of blanks
	VMOVDQA Y10, Y6                     // Y6: -1 until the tile is found
	VPXOR   Y7, Y7, Y7                  // Y7: the tile
	MOVQ    vector_cells(R15), CX
	MOVQ    CX, R10
	SHLQ    $5, R10
	VBROADCASTI128 vector_transposed(R15), Y12
	VBROADCASTI128 vector_transposed+16(R15), Y13
	VBROADCASTI128 vector_transposed+32(R15), Y3
	CMPQ    CX, $32
	JGT     largestBoard
	CMPQ    CX, $16
	JGT     largeBoard
	MOVE_TILES(smallBoard, LOOK_UP_16)
	JMP     blank
	MOVE_TILES(largestBoard, LOOK_UP_48)
	JMP     blank
	MOVE_TILES(largeBoard, LOOK_UP)

blank:
	VMOVDQU Y4, (R11)
	LOOK_UP_48(Y4, Y4, Y1)
	VMOVDQU Y4, (R11)(R10*1)
	VMOVDQU Y7, MOVED(R14)
	VZEROUPPER
	RET

// Looks up CX rows, whose places in the block at R14 are listed at SI, and writes them from DI on.
#define TURN(label, lookUp) \
label: \
	MOVL    (SI), AX; \
	VMOVDQU (R14)(AX*1), Y0; \
	lookUp(Y0, Y0, Y1); \
	VMOVDQU Y0, (DI); \
	ADDQ    $4, SI; \
	ADDQ    $const_blockSize, DI; \
	DECQ    CX; \
	JNZ     label

// func turnRows(k *vector, block, first *uint8)
TEXT ·turnRows(SB), NOSPLIT, $0-24
	MOVQ k+0(FP), R15
	MOVQ block+8(FP), R14
	MOVQ first+16(FP), DI
	MOVQ vector_turns(R15), R13
	MOVQ vector_turns+8(R15), R12
	BYTE_IN(0x70, X14, Y14)
	BYTE_IN(16, X15, Y15)

frame:
	VBROADCASTI128 turn_cells(R13), Y12
	VBROADCASTI128 turn_cells+16(R13), Y13
	VBROADCASTI128 turn_cells+32(R13), Y3
	MOVQ turn_sources(R13), SI
	MOVQ turn_sources+8(R13), CX
	CMPQ vector_cells(R15), $32
	JGT  largestBoard
	TURN(largeBoard, LOOK_UP)
	JMP  next
	TURN(largestBoard, LOOK_UP_48)

next:
	ADDQ $turn__size, R13
	DECQ R12
	JNZ  frame
	VZEROUPPER
	RET

// Takes a label's cells from its row, for the children in this pattern.
#define PICK(label, cells) \
	MOVL      (4*label)(SI), AX; \
	VPBLENDVB Y10, (DI)(AX*1), cells, cells

// Does so for all children, as those of later patterns will be replaced.
#define FIRST(label, cells) \
	MOVL    (4*label)(SI), AX; \
	VMOVDQU (DI)(AX*1), cells

// Adds 1 to digit where the earlier label's cell comes after the later's.
#define AFTER(earlier, later, digit) \
	VPCMPGTB later, earlier, Y8; \
	VPSUBB   Y8, digit, digit

// Takes 1 from Y10 where a tile comes before the blank.
#define BEFORE_BLANK(cells) \
	VPCMPGTB cells, Y8, Y11; \
	VPADDB   Y11, Y10, Y10

// These give in Y8 the place of cells in a part of the set, or a byte that shuffles to 0.
// Y14 holds 0x70 for the first, and otherwise the part's first cell. The frame's last row holds 0x70.
#define IN_LOW(cells) VPADDUSB Y14, cells, Y8
#define IN_MIDDLE(cells) VPSUBB Y14, cells, Y8; VPADDUSB 192(R8), Y8, Y8
#define IN_LAST(cells) VPSUBSB Y14, cells, Y8

// Adds cells to the two bytes of a set's part in Y9 and Y10.
#define MARK(adjust, cells) \
	adjust(cells); \
	VPSHUFB Y8, Y12, Y11; \
	VPSHUFB Y8, Y13, Y8; \
	VPOR    Y11, Y9, Y9; \
	VPOR    Y8, Y10, Y10

// Stores the words that unpacking left in Y8 and Y9, in the order of their nodes.
#define STORE_WORDS(at, base) \
	VMOVDQU      X8, at(base); \
	VMOVDQU      X9, at+16(base); \
	VEXTRACTI128 $1, Y8, at+32(base); \
	VEXTRACTI128 $1, Y9, at+48(base)

// Stores a part of each child's set in the frame, and XORs its dark cells into Y15.
#define SET_PART(adjust, at, narrow) \
	VPXOR Y9, Y9, Y9; \
	VPXOR Y10, Y10, Y10; \
	TESTL R11, R11; \
	JZ    narrow; \
	MARK(adjust, Y0); \
	MARK(adjust, Y1); \
narrow: \
	MARK(adjust, Y2); \
	MARK(adjust, Y3); \
	MARK(adjust, Y4); \
	MARK(adjust, Y5); \
	MARK(adjust, Y6); \
	MARK(adjust, Y7); \
	VPAND vector_dark+at(R15), Y9, Y8; \
	VPAND vector_dark+at+32(R15), Y10, Y11; \
	VPXOR Y8, Y11, Y11; \
	VPXOR Y11, Y15, Y15; \
	VPUNPCKLBW Y10, Y9, Y8; \
	VPUNPCKHBW Y10, Y9, Y9; \
	STORE_WORDS(at, R8)

// Space.Rank, for one child at a time. AX gathers the rank, and BX is the place of the middle part's term.
#define RANK(label, addTop) \
	PCALIGN $32; \
label: \
	TZCNTL     R10, SI; \
	MOVBLZX    vectorLookup_pattern(R12)(SI*1), DI; \
	MOVWLZX    (R8)(SI*2), AX; \
	MOVWLZX    64(R8)(SI*2), BX; \
	MOVWLZX    (R15)(AX*2), AX; \
	addTop; \
	MOVQ       vectorPartition_rankMiddle(R13)(DI*8), CX; \
	ADDL       (CX)(BX*4), AX; \
	MOVQ       vectorPartition_sets(R13)(DI*8), CX; \
	LEAQ       (CX)(AX*8), AX; \
	MOVQ       AX, vectorLookup_address(R12)(SI*8); \
	PREFETCHT0 (AX); \
	BLSRL      R10, R10; \
	JNZ        label

#define NO_TOP
#define ADD_TOP \
	MOVWLZX 128(R8)(SI*2), DX; \
	MOVQ    vectorPartition_rankTop(R13)(DI*8), CX; \
	ADDL    (CX)(DX*8), AX; \
	ADDL    4(CX)(DX*8), BX

// func locate(k *vector, p *vectorPartition, b *block, read *vectorLookup)
//
// The frame holds the low, the middle and the top part of each child's set, and a row for IN_MIDDLE.
TEXT ·locate(SB), NOSPLIT, $224-32
	MOVQ    k+0(FP), R15
	MOVQ    p+8(FP), R13
	MOVQ    b+16(FP), R14
	MOVQ    read+24(FP), R12
	MOVQ    SP, R8
	MOVBLZX vectorPartition_wide(R13), R11
	VBROADCASTI128 vectorPartition_patternOf(R13), Y12
	VBROADCASTI128 vectorPartition_patternOf+16(R13), Y13
	VBROADCASTI128 vectorPartition_patternOf+32(R13), Y3
	BYTE_IN(0x70, X14, Y14)
	BYTE_IN(16, X15, Y15)
	VMOVDQU MOVED(R14), Y9
	LOOK_UP_48(Y9, Y9, Y8)              // Y9: the pattern
	VMOVDQU Y9, vectorLookup_pattern(R12)

	// Y0 to Y7: the cells of the pattern's last eight labels. Y8: the blank's.
	MOVQ     BYTES(R14), DI
	LEAQ     vectorPartition_rows(R13), SI
	MOVQ     vectorPartition_patterns(R13), CX
	DECQ     CX
	VPXOR    Y11, Y11, Y11
	VPCMPEQB Y12, Y12, Y12
	FIRST(0, Y0)
	FIRST(1, Y1)
	FIRST(2, Y2)
	FIRST(3, Y3)
	FIRST(4, Y4)
	FIRST(5, Y5)
	FIRST(6, Y6)
	FIRST(7, Y7)
	FIRST(8, Y8)

pattern:
	VPSUBB   Y12, Y11, Y11
	ADDQ     $36, SI
	VPCMPEQB Y11, Y9, Y10
	TESTL    R11, R11
	JZ       pick
	PICK(0, Y0)
	PICK(1, Y1)

pick:
	PICK(2, Y2)
	PICK(3, Y3)
	PICK(4, Y4)
	PICK(5, Y5)
	PICK(6, Y6)
	PICK(7, Y7)
	PICK(8, Y8)
	DECQ CX
	JNZ  pattern

	VBROADCASTI128 vectorPartition_pads(R13), Y10
	VPSHUFB        Y9, Y10, Y10
	VPADDB         Y8, Y10, Y10
	BEFORE_BLANK(Y0)
	BEFORE_BLANK(Y1)
	BEFORE_BLANK(Y2)
	BEFORE_BLANK(Y3)
	BEFORE_BLANK(Y4)
	BEFORE_BLANK(Y5)
	BEFORE_BLANK(Y6)
	BEFORE_BLANK(Y7)
	VMOVDQU        Y10, vectorLookup_blank(R12)

	VBROADCASTI128 bits0to7<>(SB), Y12
	VBROADCASTI128 bits8to12<>(SB), Y13
	VPXOR   Y15, Y15, Y15
	VMOVDQU Y14, 192(R8)
	SET_PART(IN_LOW, 0, low)
	BYTE_IN(const_partCells, X14, Y14)
	CMPB    vector_hasTop(R15), $0
	JNE     threeParts
	SET_PART(IN_LAST, 64, last)
	JMP     parity

threeParts:
	SET_PART(IN_MIDDLE, 64, middle)
	VPADDB Y14, Y14, Y14
	SET_PART(IN_LAST, 128, top)

parity:
	BYTE_IN(15, X14, Y14)
	VPSRLW         $4, Y15, Y8
	VPXOR          Y15, Y8, Y8
	VPAND          Y14, Y8, Y8
	VBROADCASTI128 oddNibbles<>(SB), Y10
	VPSHUFB        Y8, Y10, Y8
	VBROADCASTI128 vectorPartition_parities(R13), Y10
	VPSHUFB        vectorLookup_pattern(R12), Y10, Y9
	VPXOR          Y8, Y9, Y9
	VMOVDQU        Y9, vectorLookup_wasOdd(R12)

	// Placement.Order by Horner's rule, as 720*Y11 + 6*Y10 + Y9.
	VPXOR Y9, Y9, Y9
	VPXOR Y10, Y10, Y10
	VPXOR Y11, Y11, Y11
	TESTL R11, R11
	JZ    order
	AFTER(Y0, Y1, Y11)
	AFTER(Y0, Y2, Y11)
	AFTER(Y0, Y3, Y11)
	AFTER(Y0, Y4, Y11)
	AFTER(Y0, Y5, Y11)
	AFTER(Y0, Y6, Y11)
	AFTER(Y0, Y7, Y11)
	VPSLLW $3, Y11, Y8
	VPSUBB Y11, Y8, Y11
	AFTER(Y1, Y2, Y11)
	AFTER(Y1, Y3, Y11)
	AFTER(Y1, Y4, Y11)
	AFTER(Y1, Y5, Y11)
	AFTER(Y1, Y6, Y11)
	AFTER(Y1, Y7, Y11)

order:
	AFTER(Y2, Y3, Y10)
	AFTER(Y2, Y4, Y10)
	AFTER(Y2, Y5, Y10)
	AFTER(Y2, Y6, Y10)
	AFTER(Y2, Y7, Y10)
	VPSLLW $2, Y10, Y8
	VPADDB Y8, Y10, Y10
	AFTER(Y3, Y4, Y10)
	AFTER(Y3, Y5, Y10)
	AFTER(Y3, Y6, Y10)
	AFTER(Y3, Y7, Y10)
	VPSLLW $2, Y10, Y10
	AFTER(Y4, Y5, Y10)
	AFTER(Y4, Y6, Y10)
	AFTER(Y4, Y7, Y10)
	AFTER(Y5, Y6, Y9)
	AFTER(Y5, Y7, Y9)
	VPADDB Y9, Y9, Y9
	AFTER(Y6, Y7, Y9)

	// Pairs of bytes become 6*(120*Y11 + Y10) + Y9.
	WORD_IN(0x7801, X12, Y12)
	WORD_IN(6, X13, Y13)
	VPXOR      Y14, Y14, Y14
	VPUNPCKLBW Y11, Y10, Y0
	VPUNPCKHBW Y11, Y10, Y1
	VPMADDUBSW Y12, Y0, Y0
	VPMADDUBSW Y12, Y1, Y1
	VPMULLW    Y13, Y0, Y0
	VPMULLW    Y13, Y1, Y1
	VPUNPCKLBW Y14, Y9, Y8
	VPUNPCKHBW Y14, Y9, Y9
	VPADDW     Y0, Y8, Y8
	VPADDW     Y1, Y9, Y9
	STORE_WORDS(vectorLookup_order, R12)
	VZEROUPPER

	MOVBLZX vector_hasTop(R15), R11
	MOVQ    vector_rankLow(R15), R15
	MOVL    block_within(R14), R10
	TESTL   R10, R10
	JZ      done
	TESTL   R11, R11
	JNZ     rankThree
	RANK(rankTwo, NO_TOP)
	RET
	RANK(rankThree, ADD_TOP)

done:
	RET

// func address(p *vectorPartition, read *vectorLookup, wanted uint32)
TEXT ·address(SB), NOSPLIT, $0-20
	MOVQ  p+0(FP), R13
	MOVQ  read+8(FP), R12
	MOVL  wanted+16(FP), R11
	TESTL R11, R11
	JZ    done

	PCALIGN $32
next:
	TZCNTL  R11, SI
	MOVBLZX vectorLookup_pattern(R12)(SI*1), DI
	MOVQ    vectorLookup_address(R12)(SI*8), CX
	MOVL    4(CX), DX
	MOVBLZX vectorLookup_blank(R12)(SI*1), BX
	ADDQ    vectorPartition_labels(R13)(DI*8), BX
	MOVBLZX (BX)(DX*1), DX
	ADDL    (CX), DX

	MOVWLZX    vectorLookup_order(R12)(SI*2), AX
	IMULQ      vectorPartition_stride(R13)(DI*8), AX
	ADDQ       vectorPartition_firstBit(R13)(DI*8), AX
	ADDQ       DX, AX
	MOVB       AX, vectorLookup_bit(R12)(SI*1)
	SHRQ       $3, AX
	MOVQ       AX, vectorLookup_address(R12)(SI*8)
	BLSRL      R11, R11
	JNZ        next

done:
	RET

#define PREFETCH(i) MOVQ (vectorLookup_address+8*(i))(R12), AX; PREFETCHT0 (AX)
#define PREFETCH_FOUR(i) PREFETCH(i); PREFETCH(i+1); PREFETCH(i+2); PREFETCH(i+3)
#define PREFETCH_SIXTEEN(i) PREFETCH_FOUR(i); PREFETCH_FOUR(i+4); PREFETCH_FOUR(i+8); PREFETCH_FOUR(i+12)

// func prefetchEntries(first *vectorLookup, count int)
TEXT ·prefetchEntries(SB), NOSPLIT, $0-16
	MOVQ first+0(FP), R12
	MOVQ count+8(FP), CX

lookup:
	PREFETCH_SIXTEEN(0)
	PREFETCH_SIXTEEN(16)
	ADDQ $vectorLookup__size, R12
	DECQ CX
	JNZ  lookup
	RET

// func prefetchStates(automaton *[4]prune.State, states *prune.State, wanted uint32)
TEXT ·prefetchStates(SB), NOSPLIT, $0-20
	MOVQ  automaton+0(FP), R13
	MOVQ  states+8(FP), R12
	MOVL  wanted+16(FP), R11
	TESTL R11, R11
	JZ    done

next:
	TZCNTL     R11, SI
	MOVL       (R12)(SI*4), AX
	SHRL       $const_indexShift-1, AX
	PREFETCHT0 (R13)(AX*8)
	BLSRL      R11, R11
	JNZ        next

done:
	RET

#define FETCH(i, x) \
	MOVQ    vectorLookup_address+8*i(R12), AX; \
	VPINSRB $(i&7), (AX), x, x

#define FETCH_EIGHT(i, x) \
	VPXOR x, x, x; \
	FETCH((i+0), x); \
	FETCH((i+1), x); \
	FETCH((i+2), x); \
	FETCH((i+3), x); \
	FETCH((i+4), x); \
	FETCH((i+5), x); \
	FETCH((i+6), x); \
	FETCH((i+7), x)

// func judge(k *vector, p *vectorPartition, b *block, read *vectorLookup)
TEXT ·judge(SB), NOSPLIT, $0-32
	MOVQ k+0(FP), R15
	MOVQ p+8(FP), R13
	MOVQ b+16(FP), R14
	MOVQ read+24(FP), R12
	FETCH_EIGHT(0, X1)
	FETCH_EIGHT(8, X2)
	FETCH_EIGHT(16, X3)
	FETCH_EIGHT(24, X4)
	VPUNPCKLQDQ X2, X1, X1
	VPUNPCKLQDQ X4, X3, X3
	VINSERTI128 $1, X3, Y1, Y1

	VBROADCASTI128 powers<>(SB), Y15
	BYTE_IN(7, X14, Y14)
	MOVQ     BYTES(R14), DI
	MOVQ     vectorPartition_bitsAt(R13), R11
	VPAND    vectorLookup_bit(R12), Y14, Y0
	VPSHUFB  Y0, Y15, Y0
	VPAND    Y1, Y0, Y1
	VPCMPEQB Y0, Y1, Y1                 // Y1: the new bit
	VMOVDQU  vectorLookup_pattern(R12), Y5
	VPSHUFB  Y5, Y15, Y0
	VMOVDQU  (DI)(R11*1), Y2
	VPAND    Y0, Y2, Y3
	VPCMPEQB Y0, Y3, Y3
	VPXOR    Y3, Y1, Y1                 // Y1: whether it changed
	VPAND    Y1, Y0, Y0
	VPXOR    Y0, Y2, Y2
	VMOVDQU  Y2, (DI)(R11*1)

	// Going up changes bit 1 of an odd value, and going down that of an even one.
	VPXOR vectorLookup_wasOdd(R12), Y1, Y1
	VPOR  Y1, Y5, Y5                    // Y5: the pattern if its value rose, else negative
	MOVQ  vectorPartition_charges(R13), SI
	MOVQ  vectorPartition_charges+8(R13), CX
	VPXOR Y4, Y4, Y4                    // Y4: the greatest cost

charge:
	VBROADCASTI128 charge_byPattern(SI), Y0
	MOVQ           charge_at(SI), AX
	VPSHUFB        Y5, Y0, Y0
	VPADDB         (DI)(AX*1), Y0, Y0
	VMOVDQU        Y0, (DI)(AX*1)
	VPMAXUB        Y0, Y4, Y4
	ADDQ           $charge__size, SI
	DECQ           CX
	JNZ            charge

	CONCLUDE
	VZEROUPPER
	RET

// Packs the words of the next 8 nodes of the mask in R15. DX is where they go
// in the target. Leaves their byte shuffle in x, and their count in count.
#define EIGHT(at, x, count) \
	MOVBLZX   R15, AX; \
	SHRL      $8, R15; \
	VMOVQ     shuffles_nodes(R14)(AX*8), x; \
	VPMOVZXBD x, Y0; \
	VPERMD    at(R8), Y0, Y1; \
	VPERMD    at(R9), Y0, Y0; \
	VMOVDQU   Y1, (R10)(DX*4); \
	VMOVDQU   Y0, (R11)(DX*4); \
	POPCNTL   AX, count; \
	ADDQ      count, DX

// Does so for 16 nodes. X5 holds 8 in each byte.
#define SIXTEEN(first, second, x) \
	EIGHT(first, x, CX); \
	EIGHT(second, X4, AX); \
	NEGQ    CX; \
	VPADDB  X5, X4, X4; \
	VPSHUFB shuffles_shifts+8(R14)(CX*1), X4, X4; \
	VPOR    X4, x, x

// func keep(s *shuffles, target, source *nodes, from int, mask uint32)
TEXT ·keep(SB), NOSPLIT, $0-36
	MOVQ s+0(FP), R14
	MOVQ target+8(FP), R13
	MOVQ source+16(FP), R12
	MOVQ from+24(FP), DI
	MOVL mask+32(FP), R15
	MOVQ nodes_states(R12), R8
	LEAQ (R8)(DI*4), R8
	MOVQ nodes_trails(R12), R9
	LEAQ (R9)(DI*4), R9
	MOVQ nodes_states(R13), R10
	MOVQ nodes_trails(R13), R11
	MOVQ nodes_len(R13), DX
	BYTE_IN(8, X5, X5)
	MOVQ DX, SI
	SIXTEEN(0, 32, X2)
	MOVQ DX, BX
	SIXTEEN(64, 96, X3)
	PREFETCHT0 128(R10)(DX*4)
	PREFETCHT0 128(R11)(DX*4)
	MOVQ DX, nodes_len(R13)

	VINSERTI128 $1, X3, Y2, Y2
	MOVQ    SI, R8
	MOVQ    BX, R9
	MOVQ    nodes_bytes(R12), SI
	ADDQ    DI, SI
	MOVQ    nodes_bytes(R13), DI
	MOVQ    nodes_pitch(R12), AX
	MOVQ    nodes_pitch(R13), BX
	MOVQ    nodes_form+form_rows(R12), CX

	PCALIGN $32
row:
	VMOVDQU      (SI), Y0
	VPSHUFB      Y2, Y0, Y0
	VMOVDQU      X0, (DI)(R8*1)
	VEXTRACTI128 $1, Y0, (DI)(R9*1)
	PREFETCHT0   64(DI)(R9*1)           // a frontier has too many rows for the processor to follow
	ADDQ         AX, SI
	ADDQ         BX, DI
	DECQ         CX
	JNZ          row
	VZEROUPPER
	RET

// func keepCompressed(target, source *nodes, from int, mask uint32)
TEXT ·keepCompressed(SB), NOSPLIT, $0-28
	MOVQ     target+0(FP), R13
	MOVQ     source+8(FP), R12
	MOVQ     from+16(FP), SI
	MOVL     mask+24(FP), AX
	COMPRESS_COLUMNS
	ADDQ     nodes_bytes(R12), SI
	ADDQ     nodes_bytes(R13), DI
	MOVQ     nodes_pitch(R12), AX
	MOVQ     nodes_pitch(R13), BX
	MOVQ     nodes_form+form_rows(R12), CX

	PCALIGN $32
row:
	VMOVDQU     (SI), Y0
	VPCOMPRESSB Y0, K1, Y0
	VMOVDQU8    Y0, K3, (DI)
	PREFETCHT0  96(DI)
	ADDQ        AX, SI
	ADDQ        BX, DI
	DECQ        CX
	JNZ         row
	VZEROUPPER
	RET
