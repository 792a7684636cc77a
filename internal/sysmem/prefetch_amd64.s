//go:build !purego

#include "textflag.h"

// func Prefetch(words []*[2]byte) byte
TEXT ·Prefetch(SB), NOSPLIT, $0-25
	MOVQ  words_base+0(FP), SI
	MOVQ  words_len+8(FP), CX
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
