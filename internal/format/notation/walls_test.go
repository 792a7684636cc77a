package notation

import (
	"testing"

	"github.com/taquin/taquin/internal/grid"
)

const walled = "4 0 =/2 1 5/= 8 6"

func TestWalls(t *testing.T) {
	checkForms(t, []formCase{
		{input: walled, want: walled},
		{input: "4 0 ＝/2 1 5/＝ 8 6", want: walled},
		{input: "40=215=86", want: walled},
		{input: "3,3,40=215=86", want: walled},
		{input: `[[4,0,"="],[2,1,5],["=",8,6]]`, want: walled},
		{input: `[["=",1],[2,0]]`, want: "= 1/2 0"},
		{input: "[\n [\n  \"=\",\n  1\n ],\n [\n  \"=\",\n  0\n ]\n]", want: "= 1/= 0"},
		{input: "[['=' '1' '2']\n ['3' '4' '0']]", want: "= 1 2/3 4 0"},
		{input: "4,0,'=\n2,1,5\n'=,8,6", want: walled},
		{input: "[4][0][=]\n[2][1][5]\n[=][8][6]", want: walled},
		{input: "10 20 =/30 0 400", want: "10 20 =/30 0 400"},
		{input: "big: 10 20 =/30 0 400", want: "10 20 =/30 0 400"},
		{input: "0 = =\n1 2 3\n4 5 6", want: "0 = =/1 2 3/4 5 6"},
		{input: "_==\n123\n456", want: "0 = =/1 2 3/4 5 6"},
		{input: "= = = = 0 = = = =\n1 2 3 4 5 6 7 8 9", want: "= = = = 0 = = = =/1 2 3 4 5 6 7 8 9"},
		{input: "=12=34567089====", want: "= 1 2 =/3 4 5 6/7 0 8 9/= = = ="},
		{input: "a=b/cde/fg.", want: "1 = 2/3 4 5/6 7 0"},
		{input: "a = b\nc d e\nf g .", want: "1 = 2/3 4 5/6 7 0"},
		{input: "= = .\na b c\nd e f", want: "= = 0/1 2 3/4 5 6"},
		{input: "4 9 =/2 1 5/= 8 6", want: walled, options: Options{Blank: 9}},
		{input: "4 1 = 5 0 3", want: "4 1 =/5 0 3", options: Options{Size: grid.Shape{W: 3, H: 2}}},

		{input: "4 1 = 5 0 3", want: "1: 6 cells"},
		{input: "4 9 =/2 1 5/= 8 6", want: "1: there is no blank"},
		{input: "4 0 =/2 1 5/= 0 6", want: "1: the board has 2 blanks"},
		{input: "4 0 =/2 4 5/= 8 6", want: "1: tile 4 appears twice"},
		{input: "= 1 1 =/2 1 1 3/2 0 0 3", want: "1: this looks like a sliding-block"},
	})
}

func TestAWallIsToldFromAnAssignment(t *testing.T) {
	checkForms(t, []formCase{
		{input: "board = " + walled, want: walled},
		{input: "b = " + walled, want: walled},
		{input: "b=123456708", want: eight},
		{input: "a=123456708", want: eight},
		{input: "x = 1 2 3 4 5 6 7 0 8", want: eight},
		{input: "b = 1 2 3\n4 5 6\n7 0 8", want: eight},
		{input: "s = abcdefg.h", want: eight},
		{input: "s=abc/def/g.h", want: eight},
		{input: "x = 1/2 3 4", want: "0 = 1/2 3 4"},
		{input: "x = 1\n2 3 4", want: "0 = 1/2 3 4"},
		{input: "easy: = 1 2/3 4 0", want: "= 1 2/3 4 0"},
		{input: "ada,1,=,3,4,5,6,7,8,0", want: "1 = 3/4 5 6/7 8 0"},
		{input: "Input: board = 1 2 3/4 5 6/7 0 8", want: eight},
		{input: `board = [[4,0,"="],[2,1,5],["=",8,6]]`, want: walled},
		{input: `solve("` + walled + `")`, want: walled},
		{input: "size = 3\n1 2 3\n4 5 6\n7 0 8", want: "note + " + eight},
		{input: "size = 3\n4 0 =\n2 1 5\n= 8 6", want: "note + " + walled},
		{input: "ten = 7\n4 0 =\n2 1 5", want: `note + 2: "ten = 7" may be part of the board`},
		{input: "start = 2 3/4 5 6/7 8 0", want: "1: row 1 has 2 cells"},
	})
}

func TestWallsAreToldFromARule(t *testing.T) {
	checkForms(t, []formCase{
		{input: "1 2 0\n= = =\n3 4 5", want: "1 2 0/= = =/3 4 5"},
		{input: "=,=,=\n1,2,0\n3,4,5", want: "= = =/1 2 0/3 4 5"},
		{input: "120/===/345", want: "1 2 0/= = =/3 4 5"},
		{input: "=====\n4 0 =\n2 1 5\n= 8 6\n=====", want: walled},
		{input: "===\n123\n456\n708\n===", want: eight},
		{input: "123\n456\n708\n===\n123\n456\n780", want: eight + " + " + last},
		{input: "=== Board 7 ===\n4 0 =\n2 1 5\n= 8 6", want: "note + " + walled},
		{input: "Puzzle 3 of 12\n4 0 =\n2 1 5\n= 8 6", want: "note + " + walled},
		{input: "120\n===\n345", want: "1: a line of ="},
		{input: "40=\n215\n===", want: "1: a line of ="},
		{input: "4 0 =\n2 1 5\n# = 8 6", want: `1: "# = 8 6" may be part of the board`},
		{input: "1 2 3\n4 0 5\n# = = 8", want: `1: "# = = 8" may be part of the board`},
	})
}

func TestTheDevQuizFile(t *testing.T) {
	const boards = "3,3,40=215=86\n4,3,12=45A7896B0\n"
	checkForms(t, []formCase{
		{input: "70 80 90 100\n2\n" + boards, want: "note + note + " + walled + " + 1 2 = 4/5 10 7 8/9 6 11 0"},
		{input: "70 80 90 100\n3\n" + boards, want: "note + note + " + walled + " + 1 2 = 4/5 10 7 8/9 6 11 0 + 2: the count says 3"},
	})
}

func TestAMistypedBoardWithWallsIsNoTitle(t *testing.T) {
	checkForms(t, []formCase{
		{input: "qB8 256 =13\n37B 652 184\n675 =28 B31", want: "1: + 3 7 0/6 5 2/1 8 4 + 6 7 5/= 2 8/0 3 1"},
	})
}
