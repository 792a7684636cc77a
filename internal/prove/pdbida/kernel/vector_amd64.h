// What the assembly of the vector kernels shares.

#define BYTES block_nodes+nodes_bytes
#define MOVED block_vector+vectorBlock_moved

#define TABLE(name, low, high) \
	DATA name<>+0(SB)/8, $low; \
	DATA name<>+8(SB)/8, $high; \
	GLOBL name<>(SB), RODATA|NOPTR, $16

TABLE(powers, 0x8040201008040201, 0x8040201008040201)

// Fills a register with a byte, a word or a double word. Spoils AX.
#define BYTE_IN(value, x, y) MOVL $value, AX; VMOVD AX, x; VPBROADCASTB x, y
#define WORD_IN(value, x, y) MOVL $value, AX; VMOVD AX, x; VPBROADCASTW x, y
#define LONG_IN(value, x, y) MOVL $value, AX; VMOVD AX, x; VPBROADCASTD x, y

// Ends a judgement: takes from block.within the children whose greatest cost,
// in Y4, is beyond the limit, and sets block.goals. R15 is the kernel, R14 the
// block and DI its bytes.
#define CONCLUDE \
	VPBROADCASTB block_limit(R14), Y0; \
	VPCMPGTB     Y0, Y4, Y4; \
	VPMOVMSKB    Y4, AX; \
	NOTL         AX; \
	ANDL         AX, block_within(R14); \
	MOVQ         vector_costRows(R15), AX; \
	SHLQ         $5, AX; \
	VMOVDQU      (DI)(AX*1), Y0; \
	VPBROADCASTB block_base(R14), Y1; \
	VPADDB       Y0, Y0, Y0; \
	VPADDB       Y1, Y0, Y0; \
	VPCMPEQB     (DI), Y0, Y0; \
	VPMOVMSKB    Y0, AX; \
	MOVL         AX, block_goals(R14)

// Packs a column of double words by the masks in K1 and K2, to the places DI and BX.
#define COMPRESS(column) \
	MOVQ        column(R12), R8; \
	MOVQ        column(R13), R9; \
	VMOVDQU32   (R8)(SI*4), Z0; \
	VMOVDQU32   64(R8)(SI*4), Z1; \
	VPCOMPRESSD Z0, K1, Z0; \
	VPCOMPRESSD Z1, K2, Z1; \
	VMOVDQU32   Z0, (R9)(DI*4); \
	VMOVDQU32   Z1, (R9)(BX*4); \
	PREFETCHT0  192(R9)(DI*4); \
	PREFETCHT0  256(R9)(DI*4)

// Begins a keep with AVX-512: appends the states and trails of the nodes that the mask in AX picks, from
// place SI of the list at R12, to the list at R13. It leaves that list's old length in DI, the
// mask in K1, and in K3 a mask of as many places from the first on.
#define COMPRESS_COLUMNS \
	KMOVD    AX, K1; \
	KSHIFTRD $16, K1, K2; \
	MOVQ     nodes_len(R13), DI; \
	MOVWLZX  AX, BX; \
	POPCNTL  BX, BX; \
	ADDQ     DI, BX; \
	POPCNTL  AX, AX; \
	ADDQ     AX, nodes_len(R13); \
	MOVQ     $-1, DX; \
	BZHIQ    AX, DX, DX; \
	KMOVD    DX, K3; \
	COMPRESS(nodes_states); \
	COMPRESS(nodes_trails)
