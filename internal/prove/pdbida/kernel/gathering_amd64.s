//go:build !purego

// The passes of the gathering kernel; gathering_amd64.go describes them.

#include "go_asm.h"
#include "textflag.h"
#include "vector_amd64.h"
#include "pop_amd64.h"

// func spawnGathering(k *gathering, b *block, parents *nodes, log trailLog)
TEXT ·spawnGathering(SB), NOSPLIT, $0-48
	MOVQ k+0(FP), R15
	MOVQ b+8(FP), R14
	MOVQ parents+16(FP), R13
	MOVQ log_base+24(FP), DI
	MOVQ log_len+32(FP), BX
	MOVQ gathering_popping(R15), R12
	POP_PARENTS
	MOVQ gathering_constants(R15), R12
	MOVQ gathering_vector(R15), R15

	FILL_BYTES(3, Y0)
	FILL_BYTES(63, Y1)
	VPSRLW         $2, Y28, Y5
	VPAND          Y1, Y5, Y5           // Y5: the blank's cell
	VPANDD         Y0, Y28, Y4
	VBROADCASTI128 gatheringConstants_steps(R12), Y0
	VPSHUFB        Y4, Y0, Y4
	VPADDB         Y5, Y4, Y4           // Y4: the moved tile's
	FILL_BYTES(1, Y8)

	MOVQ   nodes_bytes(R13), SI
	LEAQ   -const_blockSize(SI)(DX*1), SI // SI: the parents' row
	MOVQ   nodes_pitch(R13), R9
	MOVQ   BYTES(R14), DI                 // DI: the children's
	MOVQ   vector_tileRows(R15), CX
	VPERMB (SI), Y29, Y0
	VPADDB Y8, Y0, Y0                     // the depths

	PCALIGN $32
copy:
	VMOVDQU Y0, (DI)
	ADDQ    R9, SI
	ADDQ    $const_blockSize, DI
	VPERMB  (SI), Y29, Y0
	DECQ    CX
	JNZ     copy

	MOVQ  vector_blank(R15), R11
	SHLQ  $5, R11
	ADDQ  DI, R11                       // R11: the children's row of blanks
	MOVQ  vector_cells(R15), CX
	VPXOR Y6, Y6, Y6                    // Y6: the row's tile
	VPXOR Y7, Y7, Y7                    // Y7: the moved tile

	PCALIGN $32
tile:
	VPERMB   (SI), Y29, Y0
	VPCMPEQB Y4, Y0, K1
	VMOVDQU8 Y5, K1, Y0
	VMOVDQU8 Y6, K1, Y7
	VMOVDQU  Y0, (DI)
	VPADDB   Y8, Y6, Y6
	ADDQ     R9, SI
	ADDQ     $const_blockSize, DI
	DECQ     CX
	JNZ      tile

	VMOVDQU Y4, (R11)
	VMOVDQU Y7, MOVED(R14)
	MOVQ    vector_automaton(R15), BX
	NEXT_STATES(BX)
	VZEROUPPER
	RET

// In rankTwo and addressTwo, the low half of a vector is for one partition and the high half for the other. R10 and R11
// are those partitions, R12 is the lookup of the first, R13 the constants, and DI the block's bytes.
// Z0 to Z7 hold the cells of the last eight labels of each moved tile's pattern. R8 is zero if the
// first two of those are padding in every pattern, and so can be passed over.
#define BLANK Z8
#define PATTERN Z9
#define ONE Z10
#define OTHER_LOOKUP vectorLookup__size

// Loads a table of 16 bytes for each partition, and looks up the patterns in it.
#define BY_PATTERN(field, y, z) \
	VBROADCASTI32X4 field(R10), y; \
	VBROADCASTI32X4 field(R11), Y31; \
	VINSERTI64X4    $1, Y31, z, z; \
	VPSHUFB         PATTERN, z, z

// Stores each half of a vector in its lookup.
#define STORE_HALVES(y, z, field) \
	VMOVDQU64     y, field(R12); \
	VEXTRACTI64X4 $1, z, (OTHER_LOOKUP+field)(R12)

// Takes a label's cells from its row, for the children in K1.
#define PICK(label, cells) \
	MOVL     (4*label)(SI), AX; \
	VMOVDQU8 (DI)(AX*1), K1, cells

// Leaves each child's pattern in a partition, and the cells of that pattern's labels.
#define PICK_PATTERNS(partition, pattern, zPattern, c0, c1, c2, c3, c4, c5, c6, c7, next, narrow) \
	VMOVDQU64 MOVED(R14), pattern; \
	VPERMB    gatheringPartition_patternOf(partition), zPattern, zPattern; \
	LEAQ      gatheringPartition_rows(partition), SI; \
	MOVQ      gatheringPartition_patterns(partition), CX; \
	VPXORD    Y31, Y31, Y31; \
next: \
	VPCMPEQB  Y31, pattern, K1; \
	TESTL     R8, R8; \
	JZ        narrow; \
	PICK(0, c0); \
	PICK(1, c1); \
narrow: \
	PICK(2, c2); \
	PICK(3, c3); \
	PICK(4, c4); \
	PICK(5, c5); \
	PICK(6, c6); \
	PICK(7, c7); \
	VPADDB    Y10, Y31, Y31; \
	ADDQ      $(4*8), SI; \
	DECQ      CX; \
	JNZ       next

// Turns cells to their frames. K1 to K3 say which need each part of a symmetry, and Z24 to Z26 are those parts.
#define TURN(cells) \
	VPERMB Z24, cells, K1, cells; \
	VPERMB Z25, cells, K2, cells; \
	VPERMB Z26, cells, K3, cells

// Joins the other partition's cells of a label to these, and turns them. It takes 1 from Z11 where they
// come before the blank, and flips Z12 where they are dark. Z27 has the dark cells.
#define SURVEY(others, cells) \
	VINSERTI64X4 $1, others, cells, cells; \
	TURN(cells); \
	VPCMPUB      $1, BLANK, cells, K4; \
	VPSUBB       ONE, Z11, K4, Z11; \
	VPERMB       Z27, cells, Z31; \
	VPXORD       Z31, Z12, Z12

// Adds 1 to digit where the earlier label's cell comes after the later's.
#define AFTER(earlier, later, digit) \
	VPCMPGTB later, earlier, K1; \
	VPADDB   ONE, digit, K1, digit

#define SORT(low, high) \
	VPMINUB   low, high, Z31; \
	VPMAXUB   low, high, high; \
	VMOVDQA64 Z31, low

// Adds to the planes in Z20 to Z23 the terms of the cells that have a place in the sorted set.
#define ADD_PLANE(place, cells, plane, sum) \
	VPERMB (gatheringConstants_terms+64*(const_planes*place+plane))(R13), cells, Z31; \
	VPADDB Z31, sum, sum

#define ADD_TERMS(place, cells) \
	ADD_PLANE(place, cells, 0, Z20); \
	ADD_PLANE(place, cells, 1, Z21); \
	ADD_PLANE(place, cells, 2, Z22); \
	ADD_PLANE(place, cells, 3, Z23)

// Makes double words of four vectors of bytes, which it spoils: a+radix*b + wordRadix*(c+radix*d).
// Each result has 16 children, in order. Z30 holds the quarters.
#define COMBINE(a, b, c, d, radix, wordRadix, r0, r1, r2, r3) \
	VPERMD     a, Z30, a; \
	VPERMD     b, Z30, b; \
	VPERMD     c, Z30, c; \
	VPERMD     d, Z30, d; \
	VPUNPCKLBW b, a, r0; \
	VPUNPCKHBW b, a, b; \
	VPUNPCKLBW d, c, r1; \
	VPUNPCKHBW d, c, d; \
	FILL_LONGS(((radix<<8|1)*0x10001), Z31); \
	VPMADDUBSW Z31, r0, a; \
	VPMADDUBSW Z31, b, b; \
	VPMADDUBSW Z31, r1, c; \
	VPMADDUBSW Z31, d, d; \
	VPUNPCKLWD c, a, r0; \
	VPUNPCKHWD c, a, r1; \
	VPUNPCKLWD d, b, r2; \
	VPUNPCKHWD d, b, r3; \
	FILL_LONGS((wordRadix<<16|1), Z31); \
	VPMADDWD   Z31, r0, r0; \
	VPMADDWD   Z31, r1, r1; \
	VPMADDWD   Z31, r2, r2; \
	VPMADDWD   Z31, r3, r3

// The macros below work on the 16 children of a lookup from first on, of which wanted masks those within the threshold.
// Between rankTwo and addressTwo, the room for the lookup's addresses holds these double words:
#define SETS(lookup, first) (lookup+vectorLookup_address+4*(first))(R12) // the places of the sets in gathering.sets
#define ORDER_BITS(lookup, first) (lookup+vectorLookup_address+4*(const_blockSize+first))(R12) // the orders' first bits

#define STORE_RANKS(partition, lookup, first, wanted, ranks, orders) \
	VPMOVZXBD (lookup+vectorLookup_pattern+first)(R12), Z28; \
	VPERMD    gatheringPartition_setsAt(partition), Z28, Z31; \
	VPADDD.Z  Z31, ranks, wanted, ranks; \
	VMOVDQU64 ranks, SETS(lookup, first); \
	VPERMD    gatheringPartition_stride(partition), Z28, Z31; \
	VPMULLD   Z31, orders, orders; \
	VMOVDQU64 orders, ORDER_BITS(lookup, first)

#define PREFETCH_SET(lookup, i) MOVL SETS(lookup, i), AX; PREFETCHT0 (SI)(AX*8)
#define PREFETCH_FOUR(lookup, i) \
	PREFETCH_SET(lookup, i); PREFETCH_SET(lookup, i+1); PREFETCH_SET(lookup, i+2); PREFETCH_SET(lookup, i+3)
#define PREFETCH_SETS(lookup, i) \
	PREFETCH_FOUR(lookup, i); PREFETCH_FOUR(lookup, i+4); PREFETCH_FOUR(lookup, i+8); PREFETCH_FOUR(lookup, i+12)

// Gathers the zones of the sets, which are at SI, into low and high.
#define GATHER_SETS(lookup, first, wanted, low, high) \
	VMOVDQU    SETS(lookup, first), Y0; \
	VMOVDQU    SETS(lookup, first+8), Y1; \
	KMOVW      wanted, K1; \
	KSHIFTRW   $8, wanted, K2; \
	VPXORD     low, low, low; \
	VPXORD     high, high, high; \
	VPGATHERDQ (SI)(Y0*8), K1, low; \
	VPGATHERDQ (SI)(Y1*8), K2, high

// Leaves in bits the numbers of the entries' bits. BX is the labels, and Z29 and Z30 pick the even and the odd double words.
#define ADD_ZONES(partition, lookup, first, wanted, low, high, bits) \
	VMOVDQA64  low, Z28; \
	VPERMT2D   high, Z29, low; \
	VPERMT2D   high, Z30, Z28; \
	VPADDD     ORDER_BITS(lookup, first), low, bits; \
	VPMOVZXBD  (lookup+vectorLookup_pattern+first)(R12), Z31; \
	VPERMD     gatheringPartition_labelsAt(partition), Z31, Z31; \
	VPADDD     Z31, Z28, Z28; \
	VPMOVZXBD  (lookup+vectorLookup_blank+first)(R12), Z31; \
	VPADDD     Z31, Z28, Z28; \
	KMOVW      wanted, K1; \
	VPGATHERDD (BX)(Z28*1), K1, low; \
	VPSLLD     $24, low, low; \
	VPSRLD     $24, low, low; \
	VPADDD     low, bits, bits

// Stores 8 addresses, given their bytes into their tables. One that is not wanted is in Z30, which is always readable.
#define STORE_ADDRESSES(partition, lookup, first, wanted, bytes) \
	VPMOVZXDQ bytes, Z28; \
	VPMOVZXBQ (lookup+vectorLookup_pattern+first)(R12), Z29; \
	VPERMQ    gatheringPartition_table(partition), Z29, Z29; \
	VMOVDQA64 Z30, Z31; \
	VPADDQ    Z28, Z29, wanted, Z31; \
	VMOVDQU64 Z31, (lookup+vectorLookup_address+8*(first))(R12)

// Stores the entries, given the numbers of their bits.
#define STORE_ENTRIES(partition, lookup, first, wanted, y, z) \
	VPMOVDB       z, (lookup+vectorLookup_bit+first)(R12); \
	VPSRLD        $3, z, z; \
	STORE_ADDRESSES(partition, lookup, first, wanted, y); \
	VEXTRACTI64X4 $1, z, y; \
	KSHIFTRW      $8, wanted, K1; \
	STORE_ADDRESSES(partition, lookup, first+8, K1, y)

// func rankTwo(k *gathering, one, other *gatheringPartition, b *block, read *vectorLookup)
TEXT ·rankTwo(SB), NOSPLIT, $0-40
	MOVQ    k+0(FP), R15
	MOVQ    one+8(FP), R10
	MOVQ    other+16(FP), R11
	MOVQ    b+24(FP), R14
	MOVQ    read+32(FP), R12
	MOVQ    gathering_constants(R15), R13
	MOVBLZX gathering_wide(R15), R8
	MOVQ    BYTES(R14), DI
	FILL_BYTES(1, ONE)
	PICK_PATTERNS(R10, Y9, Z9, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, nextOfOne, narrowOne)
	PICK_PATTERNS(R11, Y11, Z11, Y16, Y17, Y18, Y19, Y20, Y21, Y22, Y23, nextOfOther, narrowOther)
	VINSERTI64X4 $1, Y11, PATTERN, PATTERN
	STORE_HALVES(Y9, PATTERN, vectorLookup_pattern)

	BY_PATTERN(gatheringPartition_frame, Y11, Z11)
	VPTESTMB  ONE, Z11, K1
	VPSRLW    $1, Z11, Z11
	VPTESTMB  ONE, Z11, K2
	VPSRLW    $1, Z11, Z11
	VPTESTMB  ONE, Z11, K3
	VMOVDQU64 gatheringConstants_turns(R13), Z24
	VMOVDQU64 gatheringConstants_turns+64(R13), Z25
	VMOVDQU64 gatheringConstants_turns+128(R13), Z26
	VMOVDQU64 gatheringConstants_dark(R13), Z27

	MOVQ            gathering_vector(R15), BX
	MOVQ            vector_tileRows(BX), AX
	ADDQ            vector_blank(BX), AX
	SHLQ            $5, AX
	VBROADCASTI64X4 (DI)(AX*1), BLANK
	TURN(BLANK)
	VMOVDQA64       BLANK, Z11          // Z11: how many free cells come before the blank
	BY_PATTERN(gatheringPartition_parities, Y12, Z12)

	// Placement.Order by Horner's rule, as 720*Z15 + 6*Z14 + Z13.
	VPXOR X13, X13, X13
	VPXOR X14, X14, X14
	VPXOR X15, X15, X15
	SURVEY(Y18, Z2)
	SURVEY(Y19, Z3)
	SURVEY(Y20, Z4)
	SURVEY(Y21, Z5)
	SURVEY(Y22, Z6)
	SURVEY(Y23, Z7)
	TESTL R8, R8
	JZ    order
	SURVEY(Y16, Z0)
	SURVEY(Y17, Z1)
	AFTER(Z0, Z1, Z15); AFTER(Z0, Z2, Z15); AFTER(Z0, Z3, Z15); AFTER(Z0, Z4, Z15)
	AFTER(Z0, Z5, Z15); AFTER(Z0, Z6, Z15); AFTER(Z0, Z7, Z15)
	VPSLLW $3, Z15, Z31
	VPSUBB Z15, Z31, Z15
	AFTER(Z1, Z2, Z15); AFTER(Z1, Z3, Z15); AFTER(Z1, Z4, Z15)
	AFTER(Z1, Z5, Z15); AFTER(Z1, Z6, Z15); AFTER(Z1, Z7, Z15)

order:
	STORE_HALVES(Y11, Z11, vectorLookup_blank)
	STORE_HALVES(Y12, Z12, vectorLookup_wasOdd)
	AFTER(Z2, Z3, Z14); AFTER(Z2, Z4, Z14); AFTER(Z2, Z5, Z14); AFTER(Z2, Z6, Z14); AFTER(Z2, Z7, Z14)
	VPSLLW $2, Z14, Z31
	VPADDB Z31, Z14, Z14
	AFTER(Z3, Z4, Z14); AFTER(Z3, Z5, Z14); AFTER(Z3, Z6, Z14); AFTER(Z3, Z7, Z14)
	VPSLLW $2, Z14, Z14
	AFTER(Z4, Z5, Z14); AFTER(Z4, Z6, Z14); AFTER(Z4, Z7, Z14)
	AFTER(Z5, Z6, Z13); AFTER(Z5, Z7, Z13)
	VPADDB Z13, Z13, Z13
	AFTER(Z6, Z7, Z13)

	// Sorting networks for eight and for six (Knuth, 5.3.4). Padding comes last, and has no terms.
	VPXORD X20, X20, X20
	VPXORD X21, X21, X21
	VPXORD X22, X22, X22
	VPXORD X23, X23, X23
	TESTL  R8, R8
	JZ     sortSix
	SORT(Z0, Z2); SORT(Z1, Z3); SORT(Z4, Z6); SORT(Z5, Z7)
	SORT(Z0, Z4); SORT(Z1, Z5); SORT(Z2, Z6); SORT(Z3, Z7)
	SORT(Z0, Z1); SORT(Z2, Z3); SORT(Z4, Z5); SORT(Z6, Z7)
	SORT(Z2, Z4); SORT(Z3, Z5)
	SORT(Z1, Z4); SORT(Z3, Z6)
	SORT(Z1, Z2); SORT(Z3, Z4); SORT(Z5, Z6)
	ADD_TERMS(0, Z0)
	ADD_TERMS(1, Z1)
	JMP    sorted

sortSix:
	SORT(Z2, Z7); SORT(Z3, Z5); SORT(Z4, Z6)
	SORT(Z3, Z4); SORT(Z5, Z6)
	SORT(Z2, Z5); SORT(Z4, Z7)
	SORT(Z2, Z3); SORT(Z4, Z5); SORT(Z6, Z7)
	SORT(Z3, Z4); SORT(Z5, Z6)

sorted:
	ADD_TERMS(2, Z2)
	ADD_TERMS(3, Z3)
	ADD_TERMS(4, Z4)
	ADD_TERMS(5, Z5)
	ADD_TERMS(6, Z6)
	ADD_TERMS(7, Z7)
	VMOVDQU64 gatheringConstants_quarters(R13), Z30
	VPXOR     X12, X12, X12
	COMBINE(Z20, Z21, Z22, Z23, (1<<const_planeBits), (1<<(2*const_planeBits)), Z0, Z1, Z2, Z3) // the ranks
	COMBINE(Z13, Z14, Z15, Z12, 6, 720, Z4, Z5, Z6, Z7)                                         // the orders

	KMOVD    block_within(R14), K6
	KSHIFTRD $16, K6, K7
	MOVQ     gathering_sets(R15), SI
	STORE_RANKS(R10, 0, 0, K6, Z0, Z4)
	STORE_RANKS(R10, 0, 16, K7, Z1, Z5)
	STORE_RANKS(R11, OTHER_LOOKUP, 0, K6, Z2, Z6)
	STORE_RANKS(R11, OTHER_LOOKUP, 16, K7, Z3, Z7)
	PREFETCH_SETS(0, 0)
	PREFETCH_SETS(0, 16)
	PREFETCH_SETS(OTHER_LOOKUP, 0)
	PREFETCH_SETS(OTHER_LOOKUP, 16)
	VZEROUPPER
	RET

TABLE(evens, 0x0e0c0a0806040200, 0x1e1c1a1816141210)

// func addressTwo(k *gathering, one, other *gatheringPartition, b *block, read *vectorLookup)
TEXT ·addressTwo(SB), NOSPLIT, $0-40
	MOVQ     k+0(FP), R15
	MOVQ     one+8(FP), R10
	MOVQ     other+16(FP), R11
	MOVQ     b+24(FP), R14
	MOVQ     read+32(FP), R12
	KMOVD    block_within(R14), K6
	KSHIFTRD $16, K6, K7
	MOVQ     gathering_sets(R15), SI
	GATHER_SETS(0, 0, K6, Z12, Z13)
	GATHER_SETS(0, 16, K7, Z14, Z15)
	GATHER_SETS(OTHER_LOOKUP, 0, K6, Z16, Z17)
	GATHER_SETS(OTHER_LOOKUP, 16, K7, Z18, Z19)

	MOVQ      gathering_labels(R15), BX
	VPMOVZXBD evens<>(SB), Z29
	FILL_LONGS(1, Z30)
	VPADDD    Z29, Z30, Z30
	ADD_ZONES(R10, 0, 0, K6, Z12, Z13, Z4)
	ADD_ZONES(R10, 0, 16, K7, Z14, Z15, Z5)
	ADD_ZONES(R11, OTHER_LOOKUP, 0, K6, Z16, Z17, Z6)
	ADD_ZONES(R11, OTHER_LOOKUP, 16, K7, Z18, Z19, Z7)

	VPBROADCASTQ R12, Z30
	STORE_ENTRIES(R10, 0, 0, K6, Y4, Z4)
	STORE_ENTRIES(R10, 0, 16, K7, Y5, Z5)
	STORE_ENTRIES(R11, OTHER_LOOKUP, 0, K6, Y6, Z6)
	STORE_ENTRIES(R11, OTHER_LOOKUP, 16, K7, Y7, Z7)
	VZEROUPPER
	RET
