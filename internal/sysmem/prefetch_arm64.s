//go:build !purego

#include "textflag.h"

// func Prefetch(words []*[2]byte) byte
TEXT ·Prefetch(SB), NOSPLIT, $0-25
	MOVD words_base+0(FP), R0
	MOVD words_len+8(FP), R1
	CBZ  R1, done

next:
	MOVD.P 8(R0), R2
	PRFM   (R2), PLDL1KEEP
	SUB    $1, R1
	CBNZ   R1, next

done:
	MOVB ZR, ret+24(FP)
	RET
