//go:build !purego

#include "textflag.h"

// func prefetch(entries []*[2]byte) byte
TEXT ·prefetch(SB), NOSPLIT, $0-25
	MOVQ  entries_base+0(FP), SI
	MOVQ  entries_len+8(FP), CX
	TESTQ CX, CX
	JZ    done

next:
	MOVQ       (SI), AX
	PREFETCHT0 (AX)
	ADDQ       $8, SI
	DECQ       CX
	JNZ        next

done:
	MOVB $0, ret+24(FP)
	RET
