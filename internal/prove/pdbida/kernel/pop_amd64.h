// The start and the end of a spawn with AVX-512; pop_amd64.go explains the slots.

#define FILL_BYTES(value, z) MOVL $value, AX; VPBROADCASTB AX, z
#define FILL_LONGS(value, z) MOVL $value, AX; VPBROADCASTD AX, z

// Sets a mask of the slots that 16 parents use. Z3 to Z6 hold the constants.
#define USED_SLOTS(states, mask) \
	VPERMB   states, Z3, Z2; \
	VPANDD   Z6, Z2, Z2; \
	VPSHUFB  Z2, Z4, Z2; \
	VPTESTMB Z5, Z2, mask

// Writes the log's entries for 16 parents, the top one first. Z3 holds the ranks, and Z4 the mask of a cell.
#define LOG_PARENTS(states, trails, at) \
	VPSRLD     $4, states, Z2; \
	VPSLLD     $const_trailShift, trails, Z5; \
	VPTERNLOGD $0xea, Z5, Z4, Z2; \
	VPERMD     Z2, Z3, Z2; \
	VMOVDQU64  Z2, at(DI)(BX*4)

// Given the slots of 16 places, writes their trails, and leaves in next their entries in the automaton.
// Z3 holds the log's length, and Z4 holds 3.
#define FOLLOW(slots, at, next) \
	VPMOVZXBD  slots, Z2; \
	VPSRLD     $2, Z2, Z5; \
	VPADDD     Z3, Z5, next; \
	VMOVDQU64  next, at(DI); \
	VPTERNLOGD $0x55, Z5, Z5, Z5; \
	VPERMI2D   Z1, Z0, Z5; \
	VPSRLD     $const_indexShift-2, Z5, next; \
	VPTERNLOGD $0x74, Z2, Z4, next

// Takes parents from the top of the list at R13 while their children fit in the block at R14. It sets
// block.made and the children's trails, and writes the parents' entries in the log at DI, whose length
// is in BX. R12 is the popping. It spoils AX, CX, SI, DI, Z0 to Z7, K1 and K2, and leaves:
//
//	DX        the list's former length
//	Y29       each child's parent among the 32 nodes before that
//	Y28       4 times the parent's blank, plus the move
//	K5        block.made
//	Z30, Z31  what NEXT_STATES needs
#define POP_PARENTS \
	MOVQ            nodes_len(R13), DX; \
	MOVQ            nodes_states(R13), SI; \
	VMOVDQU64       -128(SI)(DX*4), Z0; \
	VMOVDQU64       -64(SI)(DX*4), Z1; \
	VMOVDQU64       popping_stateBytes(R12), Z3; \
	VBROADCASTI32X4 popping_usedSlots(R12), Z4; \
	VPBROADCASTD    popping_slotBits(R12), Z5; \
	FILL_BYTES(15, Z6); \
	USED_SLOTS(Z1, K1); \
	USED_SLOTS(Z0, K2); \
	FILL_BYTES(128, Z7); \
	VMOVDQU64       popping_slots+64(R12), Z2; \
	VPCOMPRESSB     Z2, K2, Z7; \
	KMOVQ           K1, AX; \
	POPCNTQ         AX, AX; \
	MOVQ            $-1, CX; \
	BZHIQ           AX, CX, CX; \
	NOTQ            CX; \
	KMOVQ           CX, K2; \
	VMOVDQU64       popping_slots(R12), Z2; \
	VPCOMPRESSB     Z2, K1, Z2; \
	VPEXPANDB       Z7, K2, Z2; \
	\ // The 33rd slot in use belongs to the first parent that does not fit.
	VEXTRACTI32X4   $2, Z2, X3; \
	VPEXTRB         $0, X3, CX; \
	SHRL            $2, CX; \
	CMPQ            CX, DX; \
	CMOVQGT         DX, CX; \
	SUBQ            CX, nodes_len(R13); \
	VMOVDQU         popping_backwards(R12), Y3; \
	VPERMB          Y2, Y3, Y7; \
	\ // Y7 now has each place's slot, and Y29 its parent.
	VPSRLW          $2, Y7, Y2; \
	VPERMB          Y3, Y2, Y29; \
	SHLL            $2, CX; \
	VPBROADCASTB    CX, Y2; \
	VPCMPUB         $1, Y2, Y7, K5; \
	VPMOVDB         Z0, X2; \
	VPMOVDB         Z1, X3; \
	VINSERTI128     $1, X3, Y2, Y2; \
	VPERMB          Y2, Y29, Y2; \
	FILL_BYTES(3, Y4); \
	VPAND           Y4, Y7, Y3; \
	VBROADCASTI128  popping_moveBits(R12), Y5; \
	VPSHUFB         Y3, Y5, Y3; \
	VPTESTMB        Y3, Y2, K5, K5; \
	KMOVD           K5, block_made(R14); \
	VPSRLD          $2, Z0, Z2; \
	VPSRLD          $2, Z1, Z3; \
	VPMOVDB         Z2, X2; \
	VPMOVDB         Z3, X3; \
	VINSERTI128     $1, X3, Y2, Y2; \
	VPERMB          Y2, Y29, Y28; \
	VPTERNLOGD      $0x74, Y7, Y4, Y28; \
	\
	MOVQ            nodes_trails(R13), SI; \
	VMOVDQU64       popping_ranks(R12), Z3; \
	FILL_LONGS(63, Z4); \
	LOG_PARENTS(Z1, -64(SI)(DX*4), 0); \
	LOG_PARENTS(Z0, -128(SI)(DX*4), 64); \
	MOVQ            block_nodes+nodes_trails(R14), DI; \
	VPBROADCASTD    BX, Z3; \
	FILL_LONGS(3, Z4); \
	FOLLOW(X7, 0, Z30); \
	VEXTRACTI128    $1, Y7, X7; \
	FOLLOW(X7, 64, Z31)

// Reads the children's states from the automaton. That may miss the cache, so it is best done last.
#define NEXT_STATES(automaton) \
	MOVQ       block_nodes+nodes_states(R14), AX; \
	KMOVD      K5, K1; \
	KSHIFTRD   $16, K5, K2; \
	VPXOR      X0, X0, X0; \
	VPXOR      X1, X1, X1; \
	VPGATHERDD (automaton)(Z30*4), K1, Z0; \
	VPGATHERDD (automaton)(Z31*4), K2, Z1; \
	VMOVDQU64  Z0, (AX); \
	VMOVDQU64  Z1, 64(AX)
