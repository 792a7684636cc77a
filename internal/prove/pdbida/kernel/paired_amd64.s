//go:build !purego

// The passes of the paired kernel; paired_amd64.go describes its rows. A vector holds
// a byte for each side of each of a block's 32 children, and a mask a bit for each.

#include "go_asm.h"
#include "textflag.h"
#include "vector_amd64.h"
#include "pop_amd64.h"

#define PAIRS block_nodes+nodes_pairs
#define LOOKUP block_vector+vectorBlock_paired

// A row of the block whose pairs are at DI.
#define ROW(row) (64*(row))(DI)

// The registers of spawnPaired, besides Z0 to Z7 and Z8 to Z15, which hold the cells of each pattern's labels.
#define PARENT Z16
#define FROM Z17 // the blank's cell before the move
#define TO Z18 // and after it
#define BEFORE Z19 // how many of the first pattern's tiles come before the blank
#define LOW_BITS Z20
#define ONE Z21
#define MADE K6
#define IN_SECOND K7

// Loads each child's pair from the parents' next row, which is at SI.
#define INHERIT(z) VPERMW (SI), PARENT, z; ADDQ R9, SI

// Inherits the cells of one label, and moves the tile that is on TO, if it is either of them.
#define MOVE_TILE(first, second) \
	INHERIT(first); \
	VPSRLW   $4, first, second; \
	VPANDD   LOW_BITS, first, first; \
	VPANDD   LOW_BITS, second, second; \
	VPCMPEQB TO, first, K1; \
	VPCMPEQB TO, second, K2; \
	VMOVDQU8 FROM, K1, first; \
	VMOVDQU8 FROM, K2, second; \
	KORQ     K2, IN_SECOND, IN_SECOND; \
	VPCMPGTB first, TO, K1; \
	VPADDB   ONE, BEFORE, K1, BEFORE

// Stores the cells of one label, and leaves those of the moved tile's pattern in first.
#define STORE_LABEL(label, first, second) \
	VPSLLW    $4, second, Z22; \
	VPORD     first, Z22, Z22; \
	VMOVDQU64 Z22, ROW(label); \
	VMOVDQU8  second, IN_SECOND, first

#define COPY_ROW(row) INHERIT(Z22); VMOVDQU64 Z22, ROW(row)

// Takes 1 from digit where a lower label comes before the cells.
#define LESS(cells, lower, digit) \
	VPCMPGTB lower, cells, K1; \
	VPSUBB   ONE, digit, K1, digit

// Makes a byte of two digits.
#define TWO_DIGITS(index, low, high, byte) \
	VBROADCASTI32X4 (paired_multiples+16*index)(R15), Z22; \
	VPSHUFB         high, Z22, high; \
	VPBROADCASTW    (paired_emptyDigits+2*index)(R15), byte; \
	VPADDB          high, low, MADE, byte

// Makes a word of two such bytes for the children in one half of the block.
#define FOUR_DIGITS(low, high, radix, words) \
	VPMOVZXBW low, words; \
	VPMOVZXBW high, Z9; \
	VPMULLW   radix, Z9, Z9; \
	VPADDW    Z9, words, words

// Makes the addresses of 8 entries from the words of their half. Z12 and Z13 hold the addresses of each pattern's
// tables, and Z14 and Z15 the bytes that each word counts for. K2 masks the lowest word of each address.
#define ADDRESSES(first, lowWords, highWords) \
	KSHIFTRQ    $first, IN_SECOND, K1; \
	VPBLENDMQ   Z13, Z12, K1, Z0; \
	VPMOVZXWQ   (paired_places+2*(first&31))(R15), Z2; \
	VPERMW.Z    lowWords, Z2, K2, Z1; \
	VPERMW.Z    highWords, Z2, K2, Z2; \
	VPMADD52LUQ Z14, Z1, Z0; \
	VPMADD52LUQ Z15, Z2, Z0; \
	VMOVDQU64   Z0, (pairedLookup_address+8*first)(R12)

#define PREFETCH(i) MOVQ (pairedLookup_address+8*(i))(R12), AX; PREFETCHT1 (AX)
#define PREFETCH_FOUR(i) PREFETCH(i+3); PREFETCH(i+2); PREFETCH(i+1); PREFETCH(i)
#define PREFETCH_SIXTEEN(i) PREFETCH_FOUR(i+12); PREFETCH_FOUR(i+8); PREFETCH_FOUR(i+4); PREFETCH_FOUR(i)

// func spawnPaired(k *paired, b *block, parents *nodes, log trailLog)
TEXT ·spawnPaired(SB), NOSPLIT, $0-48
	MOVQ k+0(FP), R15
	MOVQ b+8(FP), R14
	MOVQ parents+16(FP), R13
	MOVQ log_base+24(FP), DI
	MOVQ log_len+32(FP), BX
	MOVQ paired_popping(R15), R12
	POP_PARENTS
	MOVQ LOOKUP(R14), R12
	FILL_BYTES(15, LOW_BITS)
	FILL_BYTES(1, ONE)
	VPMOVM2W K5, Z0
	VPMOVB2M Z0, MADE

	VPMOVZXBW    Y28, Z0
	VPSLLW       $8, Z0, TO
	MOVL         $0x4000, AX
	VPBROADCASTW AX, Z1
	VPTERNLOGD   $0xfe, Z0, Z1, TO        // the OR of the three: 64*side + 4*blank + move
	VMOVDQU64    paired_destinations(R15), Z0
	VPERMI2B     paired_destinations+64(R15), Z0, TO

	VPMOVZXBW Y29, PARENT
	MOVQ      nodes_bytes(R13), SI
	VPERMB    -32(SI)(DX*1), Y29, Y0
	VPADDB    Y21, Y0, Y0
	MOVQ      BYTES(R14), DI
	VMOVDQU   Y0, (DI)                    // the depths
	MOVQ      nodes_pairs(R13), SI
	LEAQ      -64(SI)(DX*2), SI
	MOVQ      nodes_pitch(R13), R9
	ADDQ      R9, R9
	MOVQ      PAIRS(R14), DI

	IMUL3Q $7, R9, AX
	VPERMW (SI)(AX*1), PARENT, FROM
	VPSRLW $4, FROM, FROM
	VPANDD LOW_BITS, FROM, FROM
	VPXORD BEFORE, BEFORE, BEFORE
	KXORQ  IN_SECOND, IN_SECOND, IN_SECOND
	MOVE_TILE(Z0, Z8)
	MOVE_TILE(Z1, Z9)
	MOVE_TILE(Z2, Z10)
	MOVE_TILE(Z3, Z11)
	MOVE_TILE(Z4, Z12)
	MOVE_TILE(Z5, Z13)
	MOVE_TILE(Z6, Z14)
	MOVE_TILE(Z7, Z15)
	KANDQ  MADE, IN_SECOND, IN_SECOND
	STORE_LABEL(0, Z0, Z8)
	STORE_LABEL(1, Z1, Z9)
	STORE_LABEL(2, Z2, Z10)
	STORE_LABEL(3, Z3, Z11)
	STORE_LABEL(4, Z4, Z12)
	STORE_LABEL(5, Z5, Z13)
	STORE_LABEL(6, Z6, Z14)
	STORE_LABEL(7, Z7, TO)
	COPY_ROW(const_pairedValues)
	COPY_ROW(const_pairedHigh)
	COPY_ROW(const_pairedCost)
	COPY_ROW(const_pairedAllMovesCost)

	// Each pattern's tiles are on the other's free cells.
	VPSUBB    BEFORE, TO, Z22
	VMOVDQU64 Z22, pairedLookup_firstRank(R12)
	VMOVDQU8  BEFORE, IN_SECOND, Z22
	VMOVDQU64 Z22, pairedLookup_rank(R12)
	KMOVQ     IN_SECOND, pairedLookup_inSecond(R12)

	// The digits of labels 1 to 7 go to Z9 to Z15. That of label 0 is its cell.
	VMOVDQA64 Z1, Z9
	VMOVDQA64 Z2, Z10
	VMOVDQA64 Z3, Z11
	VMOVDQA64 Z4, Z12
	VMOVDQA64 Z5, Z13
	VMOVDQA64 Z6, Z14
	VMOVDQA64 Z7, Z15
	LESS(Z1, Z0, Z9)
	LESS(Z2, Z0, Z10); LESS(Z2, Z1, Z10)
	LESS(Z3, Z0, Z11); LESS(Z3, Z1, Z11); LESS(Z3, Z2, Z11)
	LESS(Z4, Z0, Z12); LESS(Z4, Z1, Z12); LESS(Z4, Z2, Z12); LESS(Z4, Z3, Z12)
	LESS(Z5, Z0, Z13); LESS(Z5, Z1, Z13); LESS(Z5, Z2, Z13); LESS(Z5, Z3, Z13); LESS(Z5, Z4, Z13)
	LESS(Z6, Z0, Z14); LESS(Z6, Z1, Z14); LESS(Z6, Z2, Z14); LESS(Z6, Z3, Z14); LESS(Z6, Z4, Z14)
	LESS(Z6, Z5, Z14)
	LESS(Z7, Z0, Z15); LESS(Z7, Z1, Z15); LESS(Z7, Z2, Z15); LESS(Z7, Z3, Z15); LESS(Z7, Z4, Z15)
	LESS(Z7, Z5, Z15); LESS(Z7, Z6, Z15)
	VPSUBB Z15, Z15, IN_SECOND, Z15       // the second pattern's last label is the blank

	TWO_DIGITS(0, Z0, Z9, Z1)
	TWO_DIGITS(1, Z10, Z11, Z2)
	TWO_DIGITS(2, Z12, Z13, Z3)
	TWO_DIGITS(3, Z14, Z15, Z4)
	VPBROADCASTW  paired_byteRadices(R15), Z10
	VPBROADCASTW  paired_byteRadices+2(R15), Z11
	FOUR_DIGITS(Y1, Y2, Z10, Z5)
	FOUR_DIGITS(Y3, Y4, Z11, Z6)
	VEXTRACTI64X4 $1, Z1, Y1
	VEXTRACTI64X4 $1, Z2, Y2
	VEXTRACTI64X4 $1, Z3, Y3
	VEXTRACTI64X4 $1, Z4, Y4
	FOUR_DIGITS(Y1, Y2, Z10, Z7)
	FOUR_DIGITS(Y3, Y4, Z11, Z8)

	VBROADCASTI32X4 paired_tables(R15), Z12
	VBROADCASTI32X4 paired_tables+16(R15), Z13
	MOVL            $2, AX
	VPBROADCASTQ    AX, Z14
	VPBROADCASTQ    paired_wordStride(R15), Z15
	MOVL            $0x11111111, AX
	KMOVD           AX, K2
	ADDRESSES(56, Z7, Z8)
	ADDRESSES(48, Z7, Z8)
	ADDRESSES(40, Z7, Z8)
	ADDRESSES(32, Z7, Z8)
	ADDRESSES(24, Z5, Z6)
	ADDRESSES(16, Z5, Z6)
	ADDRESSES(8, Z5, Z6)
	ADDRESSES(0, Z5, Z6)
	MOVQ            paired_automaton(R15), BX
	NEXT_STATES(BX)
	PREFETCH_SIXTEEN(48)
	PREFETCH_SIXTEEN(32)
	PREFETCH_SIXTEEN(16)
	PREFETCH_SIXTEEN(0)
	VZEROUPPER
	RET

#define FETCH(i, x) MOVQ (pairedLookup_address+8*(i))(R12), AX; VPINSRW $((i)&7), (AX), x, x
#define FETCH_FOUR(i, x) FETCH(i, x); FETCH(i+1, x); FETCH(i+2, x); FETCH(i+3, x)
#define FETCH_EIGHT(i, x) VPXOR x, x, x; FETCH_FOUR(i, x); FETCH_FOUR(i+4, x)

// Reads the words of 32 entries into z, whose lowest quarter is x.
#define FETCH_HALF(i, x, z) \
	FETCH_EIGHT(i, x); \
	FETCH_EIGHT(i+8, X2); \
	FETCH_EIGHT(i+16, X3); \
	FETCH_EIGHT(i+24, X4); \
	VINSERTI32X4 $1, X2, z, z; \
	VINSERTI128  $1, X4, Y3, Y3; \
	VINSERTI64X4 $1, Y3, z, z

// Takes the low byte of each word in Z0 and Z1.
#define LOW_BYTES(y, z) \
	VPMOVWB      Z0, y; \
	VPMOVWB      Z1, Y4; \
	VINSERTI64X4 $1, Y4, z, z

// Sets mask where the bit of bytes at rank, modulo 8, is set. Z15 holds powers.
#define BIT_AT(rank, bytes, mask) \
	VPSHUFB  rank, Z15, Z4; \
	VPTESTMB Z4, bytes, mask

// Adds 1 to the costs in a row, unless Z3 has one of the bits.
#define CHARGE(row, bits, costs) \
	VPTESTNMB bits, Z3, K1; \
	VMOVDQU64 ROW(row), costs; \
	VPADDB    ONE, costs, K1, costs; \
	VMOVDQU64 costs, ROW(row)

// func judgePaired(b *block)
TEXT ·judgePaired(SB), NOSPLIT, $0-8
	MOVQ b+0(FP), R14
	MOVQ LOOKUP(R14), R12
	MOVQ PAIRS(R14), DI
	FETCH_HALF(32, X1, Z1)
	FETCH_HALF(0, X0, Z0)
	LOW_BYTES(Y2, Z2)                     // Z2: the entries' low bytes
	VPSRLW $8, Z0, Z0
	VPSRLW $8, Z1, Z1
	LOW_BYTES(Y3, Z3)                     // Z3: their high bytes

	VBROADCASTI32X4 powers<>(SB), Z15
	KMOVQ           pairedLookup_inSecond(R12), IN_SECOND
	VMOVDQU64       pairedLookup_rank(R12), Z5
	VPSLLW          $4, Z5, Z4
	VPMOVB2M        Z4, K1                // a rank of 8 or more is in the high byte
	VMOVDQU8        Z3, K1, Z2
	BIT_AT(Z5, Z2, K2)                    // K2: the new bit of the moved tile's pattern
	VMOVDQU8        ROW(const_pairedHigh), IN_SECOND, Z3
	VMOVDQU64       Z3, ROW(const_pairedHigh)
	VMOVDQU64       pairedLookup_firstRank(R12), Z5
	BIT_AT(Z5, Z3, K3)                    // K3: that of the value for all moves

	// A value fell unless its new bit is that of the old value plus 1.
	FILL_BYTES(1, ONE)
	FILL_BYTES(4, Z8)                     // Z8: the bit of the value for all moves in the row
	VMOVDQA64  ONE, Z7
	VPADDB     ONE, ONE, IN_SECOND, Z7    // Z7: that of the moved tile's pattern
	VPORD      Z7, Z8, Z9                 // Z9: both
	VMOVDQU8.Z Z7, K2, Z0
	VPADDB     Z8, Z0, K3, Z0             // Z0: their new bits
	VMOVDQU64  ROW(const_pairedValues), Z2
	VPSRLW     $4, Z2, Z3
	VPXORD     Z0, Z3, Z3
	VPANDD     Z9, Z3, Z3                 // Z3: those that fell
	VPANDD     Z9, Z2, Z1
	VPXORD     Z3, Z1, Z1
	VPSLLW     $4, Z1, Z1
	VPTERNLOGD $0x96, Z9, Z1, Z2          // the XOR of the three
	VMOVDQU64  Z2, ROW(const_pairedValues)
	CHARGE(const_pairedCost, Z7, Z4)
	CHARGE(const_pairedAllMovesCost, Z8, Z5)

	// A child is within the threshold if neither byte of its pair is beyond the limit.
	VPMAXUB      Z4, Z5, Z5
	VPBROADCASTB block_limit(R14), Z0
	VPSUBUSB     Z0, Z5, Z5
	VPTESTNMW    Z5, Z5, K1
	KMOVD        K1, AX
	ANDL         AX, block_within(R14)
	VPMOVWB      Z4, Y0
	VPBROADCASTB block_base(R14), Y1
	VPADDB       Y0, Y0, Y0
	VPADDB       Y1, Y0, Y0
	MOVQ         BYTES(R14), AX
	VPCMPEQB     (AX), Y0, K1
	KMOVD        K1, block_goals(R14)
	VZEROUPPER
	RET

// Packs the next row of pairs, from SI to DI, by the places in Z1. K3 masks those that are wanted.
// A frontier has too many rows for the processor to follow, so what comes next in each is asked for.
#define PACK_ROW \
	VPERMW     (SI), Z1, Z0; \
	VMOVDQU16  Z0, K3, (DI); \
	PREFETCHT0 64(SI); \
	PREFETCHT0 128(DI); \
	ADDQ       AX, SI; \
	ADDQ       BX, DI

#define PACK_FOUR_ROWS PACK_ROW; PACK_ROW; PACK_ROW; PACK_ROW

// func keepPaired(k *paired, target, source *nodes, from int, mask uint32)
TEXT ·keepPaired(SB), NOSPLIT, $0-36
	MOVQ k+0(FP), R15
	MOVQ target+8(FP), R13
	MOVQ source+16(FP), R12
	MOVQ from+24(FP), SI
	MOVL mask+32(FP), AX
	COMPRESS_COLUMNS
	MOVQ        nodes_bytes(R12), AX
	MOVQ        nodes_bytes(R13), BX
	VMOVDQU     (AX)(SI*1), Y0
	VPCOMPRESSB Y0, K1, Y0
	VMOVDQU     Y0, (BX)(DI*1)
	PREFETCHT0  96(BX)(DI*1)

	VMOVDQU64   paired_places(R15), Z1
	VPCOMPRESSW Z1, K1, Z1
	MOVQ        nodes_pairs(R12), AX
	MOVQ        nodes_pairs(R13), BX
	LEAQ        (AX)(SI*2), SI
	LEAQ        (BX)(DI*2), DI
	MOVQ        nodes_pitch(R12), AX
	MOVQ        nodes_pitch(R13), BX
	ADDQ        AX, AX
	ADDQ        BX, BX
	PACK_FOUR_ROWS
	PACK_FOUR_ROWS
	PACK_FOUR_ROWS
	VZEROUPPER
	RET
