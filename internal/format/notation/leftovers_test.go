package notation

import (
	"errors"
	"strings"
	"testing"
)

func TestAPartOfABoardIsNoBoard(t *testing.T) {
	const hexGrid = "0 1 2 3/= 5 6 7/8 9 10 11/= 13 14 ="
	for name, c := range map[string]formCase{
		"the first row of a data frame": {
			input: "0,1,2,3\n0,1,2,3\n=,=,=,=\n=,=,=,=\n12,=,=,=", want: "note + 0 1 2 3/= = = =/= = = =/12 = = =",
		},
		"a packed row above an empty line": {input: ".123,\n,,,\n=567\n89AB\n=DE=", want: hexGrid},
		"a packed row under a title with a comment": {
			input: "Start: # mine\n0123 =567 89AB =DE=\n0123 =567 89AB =DE=", want: "note + " + hexGrid + " + " + hexGrid,
		},
		"the rows under an empty cell and two tiles": {
			input: "| |3|6|\n\n|2|=|1|\n|=|=|4|\n---\n|3|1| |\n|7|=|=|\n|2|4|8|\n---\n|1|8|6|\n|2|3|5|\n|=|4| |", want: "0 3 6/2 = 1/= = 4 + 3 1 0/7 = =/2 4 8 + 1 8 6/2 3 5/= 4 0",
		},
		"the rows under a fault, though numbered as usual": {
			input: "5 6 7/\n1 2 3\n0 4 =", want: `1: + 2: "5 6 7/" may be part of the board`,
		},
		"the rows under one that looks like a size": {input: "   3  2\n0  =  =\n=  =  =", want: "1: row 1 has 2 cells"},
		"the rows under letters with a slip": {
			input: "q d f c\na b = e\n= 5 7 1\n2 3 . 4", want: `note + note + 3: "a b = e" may be part of the board`,
		},
		"the rows under letters that repeat": {
			input: "a b c c\n1 2 3 4\n5 6 7 8\n9 = = 0", want: `note + 2: "a b c c" may be part of the board`,
		},
		"the rows under a lone row": {input: "7 8 =\n\n1 2 3\n0 4 =", want: `1: + 3: "7 8 =" may be part of the board`},
		"the last packed row under a slip": {
			input: "D897\n1q=0\n45AB\n=2E3", want: `2: + 4: "45AB" may be part of the board`,
		},
		"the rows under a packed one that looks like a count": {
			input: "183\n\n=56\n=2b\n\nb12\n34=\n=7=", want: `1: + 3: "183" may be part of the board + 0 1 2/3 4 =/= 7 =`,
		},
		"spaced rows under a slip":                       {input: "11 14 15 8\n\n= q = =\n\n1 = = x\n\n= = 3 2", want: `3: "q" + 5: these lines may be only a part`},
		"the rows above one whose only tile repeats":     {input: "1 2 3\n\n4 0 =\n\n= = 9\n\n= = 0", want: "3: the board has 2 blanks"},
		"a column under a slip":                          {input: "3 3\nten\n2\n3\n4\n5\n6\n7\n1\n0", want: `1: + note + note + 3: "ten" may be part of the board`},
		"the tiles between a size and a comment":         {input: "2 x 1 2 3 # 5 6 4 8", want: `1: "# 5 6 4 8" may be part of the board`},
		"the rows under a slip that touches a wall":      {input: "1  2  ten=  =\n6  =  =  9  =\n=  =  13 14 0", want: `1: "ten=" is neither`},
		"the cells beside a slip":                        {input: "|  q | 13 |  2 |\n|  3 |  = |  5 |\n|  = |  0 |  8 |", want: `1: "q" is neither`},
		"packed rows above a gap, the last with a space": {input: "512\n34 \n,,,\n687", want: "5 1 2/3 4 0/6 8 7"},
		"whole rows under one that they lack":            {input: "5 4\n\n1 3\n0 2", want: "5 4/1 3/0 2"},
		"whole rows under a fault that took their first": {
			input: "3 b\n2 4\n1 =\n\n5 4\n,,,\n1 3\nb 2", want: `2: tile 4 appears twice + 7: "5 4" may be part of the board`,
		},
		"rows with walls under a fault that took their first": {
			input: "0 7 8\n10 1 3\n2 1 3\n4 5 6\n\n7 8 =\n10 = 0", want: `3: + 6: "4 5 6" may be part of the board`,
		},
		"the rows of two frames that touch": {
			input: "---\n|0 1 3|\n|2 4 5|\n|6 7 8|\n,,,\n|= 10 =|\n---\n---\n|0 7 2|\n|3 = 5|\n---",
			want:  "0 1 3/2 4 5/6 7 8/= 10 = + 0 7 2/3 = 5",
		},
		"the rows above a slip that touches a wall":     {input: "8  1  9\n3  =  4\n10 7  0\nten=  2", want: `1: "ten=  2" may be part + 4:`},
		"packed rows after one with a slip and a wall":  {input: "qE2= B71C A563 =890", want: "1:"},
		"packed cells after a slip and a wall":          {input: "qF62AE==5B4==391", want: "1:"},
		"hexadecimal rows of letters under a slip":      {input: "1234\n567q\n=e==\n=a=.", want: `2: + 3: "567q" may be part`},
		"packed rows under one that looks like a count": {input: "671\n4 1\n253\n\n12 \n456\n783", want: "1: + 1 2 0/4 5 6/7 8 3"},
		"a row under an empty cell and a tile":          {input: ",2\n1,3\n0,2", want: "3: the blank appears twice"},
		"the cells before a field that is #":            {input: "3,1,4,\n6,=,#,=", want: `2: "#" is neither`},
		"the rows under a bar and #":                    {input: "| 2 | # | 5 | 3 |\n| 4 |   | = | = |", want: `1: "#" is neither`},
		"the board under a list that starts like a size": {
			input: "3 # 2 1 4 5 6 7 0\n1 2 3 4 5 6 7 0 8", want: `1: "# 2 1 4 5 6 7 0" may be part of the board`,
		},
		"a data frame's cells under a title with a comma": {
			input: "My puzzles,\n,0,1,2,3,4,5,6,7,8\n0,8,2,3,4,5,6,7,1,0", want: "note + note + 8 2 3/4 5 6/7 1 0",
		},
		"a size and a row above a gap":             {input: "3 2\n0 1\n\n2 5\n4 3", want: `1: "2 5" may be part of the board`},
		"grids of two columns that need no size":   {input: "3 2\n4 1\n5 0\n\n3 2\n4 0\n5 1", want: "3 2/4 1/5 0 + 3 2/4 0/5 1"},
		"three hexadecimal rows under a fourth":    {input: "FC0E\n6274\n8AB9\n.513", want: `note + 2: "FC0E" may be part`},
		"three hexadecimal rows after a fourth":    {input: "E8q9 13A5 C462 =B07", want: "1:"},
		"rows of hyphens under a lone one":         {input: "9-10-3\n\n5-2-4\n=-8-x\n7-1-=", want: `1: + 3: "9-10-3" may be part`},
		"padded rows under a lone one":             {input: "10  5\n\n 4  6\n 8  2\n =   \n 3  9\n =  1", want: `1: + 3: "10  5" may be part`},
		"packed rows under one with # in it":       {input: "3#2\n045\n678", want: "1:"},
		"the cells before # and many higher tiles": {input: "1 2 0 = # 6/7 8 = 10 11 3", want: `1: "# 6/7 8 = 10 11 3" may be part`},
		"hexadecimal rows above one that looks like a header": {
			input: "1 2 3 4\n5 6 7 8\n_ a b c\nd e f 9\n\n_ 1 2 3\n4 5 e 7\n8 9 6 b\nc d a f",
			want:  "1 2 3 4/5 6 7 8/0 10 11 12/13 14 15 9 + 0 1 2 3/4 5 14 7/8 9 6 11/12 13 10 15",
		},
		"letters after a slip and a wall": {input: "q23456===AB==EF_", want: "1:"},
		"the boards under one that ends in a tab": {
			input: "0173 4562 98ab cdef\t\n.123 =567 89AB =DE=\t", want: "0 1 7 3/4 5 6 2/9 8 10 11/12 13 14 15 + " + hexGrid,
		},
	} {
		t.Run(name, func(t *testing.T) { checkForms(t, []formCase{c}) })
	}
}

func TestABoardBesideAFaultIsStillRead(t *testing.T) {
	checkForms(t, []formCase{
		{input: "12q0\n1230\n1203", want: "1: + 1 2/3 0 + 1 2/0 3"},
		{input: "1230\n\n12q0\n\n1203", want: "1 2/3 0 + 3: + 1 2/0 3"},
		{input: "1230\n\n89AB\n0123\n4567\nCDEF", want: "1 2/3 0 + 8 9 10 11/0 1 2 3/4 5 6 7/12 13 14 15"},
		{input: "1 q 0\n3 7 9\n\n4 0 =\n2 1 5\n= 8 6", want: "1: + " + walled},
		{input: "A,B,C\n4,0,=\n2,1,5\n=,8,6", want: "note + " + walled},
		{input: "2 3\n1 = =\n0 = 2", want: "1 = =/0 = 2"},
	})
}

func TestAHashInAPackedRowMayBeTheBlank(t *testing.T) {
	_, err := Parse("253\n416\n7#8\n", Options{})
	if fault, ok := errors.AsType[*Error](err); !ok || !fault.Hash {
		t.Errorf("got %v, without the advice to name the sign", err)
	}
}

func TestACountOrASizeIsNotTakenForARow(t *testing.T) {
	const sized = "3 3\n1 2 3\n4 5 6\n7 0 8\n"
	checkForms(t, []formCase{
		{input: "3 # 2027-01-05\n1 2 3\n4 5 6\n7 0 8", want: eight},
		{input: "100\n" + strings.Repeat(sized, 100), want: "note" + strings.Repeat(" + "+eight, 100)},
	})
}
