package message

// Boards with walls, and why one can or cannot be solved.
var (
	WalledTooLarge = Code{
		"a %v board is too large to have walls: the most is %d cells",
		"%v 的棋盘太大，不能有墙：最多 %d 格",
	}
	GoalOtherWalls = Code{
		"the board and the goal do not have the same walls",
		"棋盘和目标的墙不一样",
	}
	MoveIntoWall = Code{
		"move %d (%v) would take the blank into a wall",
		"第 %d 步（%v）会让空格撞上墙",
	}
	WallsSolvable = Code{
		"every tile can get to its place round the walls: none has to leave its room, or to pass another where there is no space, and no room is one swap out",
		"每个方块都能绕过墙到达自己的位置：没有方块需要离开自己的房间，或在没有空间的地方越过别的方块，也没有哪个房间差一次交换",
	}
	WallsBlankCutOff = Code{
		"walls cut the blank off from row %d, column %d, where the goal has it",
		"墙把空格和第 %d 行第 %d 列隔开了，而目标要求空格在那里",
	}
	WallsTileCutOff = Code{
		"walls cut tile %d, in row %d, column %d, off from the blank, so it can never move, but the goal has another tile there",
		"墙把第 %[2]d 行第 %[3]d 列的方块 %[1]d 和空格隔开了，它永远动不了，而目标在那一格是别的方块",
	}
	WallsInPassage = Code{
		"tile %d, in row %d, column %d, is in a corridor or a dead end, where it can only shift one cell as the blank goes by, but the goal has it elsewhere",
		"第 %[2]d 行第 %[3]d 列的方块 %[1]d 在走廊或死胡同里，只能在空格经过时挪动一格，而目标要求它在别处",
	}
	WallsWrongRoom = Code{
		"tile %d, in row %d, column %d, is in a room whose ways out are one cell wide, so it can never get past them, but the goal has it elsewhere",
		"第 %[2]d 行第 %[3]d 列的方块 %[1]d 所在的房间，出口都只有一格宽，它永远过不去，而目标要求它在别处",
	}
	WallsRingOrder = Code{
		"tile %d, in row %d, column %d, is on a ring of %d cells, where tiles can only go round and never pass each other, and they are not in the goal's order",
		"第 %[2]d 行第 %[3]d 列的方块 %[1]d 在一个 %[4]d 格的环上，环上的方块只能转圈，不能互相越过，而它们的顺序和目标不同",
	}
	WallsOddRoom = Code{
		"the tiles in the room of tile %d, in row %d, column %d, are an odd number of swaps from the goal, but moves that bring the blank back always add up to an even number",
		"第 %[2]d 行第 %[3]d 列的方块 %[1]d 所在的房间里，方块与目标相差奇数次交换，而让空格回到原处的移动总是相当于偶数次交换",
	}
	WallsNoPlaceForBlank = Code{
		"no cell for the blank to end on will do; with the nearest, %s",
		"无论空格最后停在哪一格都不行；以最近的一格为例，%s",
	}
)

// Walls outside the solver.
var (
	StagesNotForWalls = Code{
		"a board with walls has no stages, as its rows and columns cannot be finished one at a time",
		"带墙的棋盘不能分阶段求解，因为它的行和列无法逐一完成",
	}
	TablesNotForWalls = Code{
		"the tables for a goal with walls are built while a board is solved, and cannot be built ahead",
		"带墙目标的表是在求解时建立的，不能预先建立",
	}
	ProblemWalledIn = Code{
		"the walls must leave the blank at least %d cells",
		"墙必须给空格留出至少 %d 格",
	}
	ProblemWallWithoutWalls = Code{
		"the problem has no walls: write them as = in its goal",
		"这道题没有墙：请在目标里用 = 写出墙",
	}
	CasesOtherWalls = Code{
		"the board's walls are not those of %s, whose boards all have the walls of its goal, if any",
		"棋盘的墙与 %s 不符：这道题的棋盘都只能有目标里的那些墙",
	}
	ArrayMixedWalls = Code{
		"the boards of an array must all have the same walls",
		"一个数组中的棋盘必须有相同的墙",
	}
	ArrayWallCount = Code{
		"the array's walls are given for %d cells, but its boards are %v",
		"数组的墙是按 %d 格给出的，而它的棋盘是 %v",
	}
	InBlanksReach    = Code{"in the blank's row or column with no wall between them", "在空格所在的行或列上且中间没有墙"}
	PlanPushPastWall = Code{
		"tile %d is not in the blank's row or column with no wall between them",
		"方块 %d 与空格不在同一行或同一列，或者中间隔着墙",
	}
)

// A board whose solutions are too long to hold.
var (
	WallsTooManyMoves = Code{
		"the corridors of this board are so long that its first solution passes the limit of %d moves",
		"这个棋盘的走廊太长，它的第一个解超过了 %d 步的上限",
	}
)
