package message

// The ways in which moves are written.
var (
	NotationBlank   = Code{"blank moves", "空格走法"}
	NotationTile    = Code{"tile moves", "方块走法"}
	NotationNumbers = Code{"tiles to push", "依次推动的方块"}
	NotationCells   = Code{"rows and columns of the tiles to push", "所推方块的行和列"}
	NotationBoards  = Code{"the boards on the way", "途经的各个棋盘"}
)

// Moves that cannot be read on their board.
var (
	MovesAreLetters = Code{
		"the moves are letters, not numbers: pass --notation blank or --notation tile",
		"走法是字母而不是数字：请加上 --notation blank 或 --notation tile",
	}
	MovesSayUnsolvable = Code{
		"the answer says that there is no solution, so it holds no moves",
		"答案写的是无解，其中没有走法",
	}
	MovesNeitherTilesNorCells = Code{
		"the numbers stand in twos, but are neither legal tile numbers nor the rows and columns of legal moves",
		"这些数两个一组，但既不是合法的方块编号，也不是合法走法的行号和列号",
	}
	PushAmbiguous = Code{
		"move %d is ambiguous: more than one tile %d is %s; write letters",
		"第 %[1]d 步有歧义：%[3]s的方块 %[2]d 不止一个；请改用字母",
	}
	NextToBlank    = Code{"next to the blank", "在空格旁边"}
	InBlanksLine   = Code{"in the blank's row or column", "在空格所在的行或列上"}
	PushOutOfReach = Code{
		"move %d is illegal: tile %d is not %s",
		"第 %d 步不合法：方块 %d 不%s",
	}
	PushAbsent = Code{
		"move %d is illegal: tile %d is not on the board",
		"第 %d 步不合法：棋盘上没有方块 %d",
	}
	PushNeedsMulti = Code{
		"%s; to slide several tiles at once, pass --metric multi",
		"%s；要一次推动多个方块，请加上 --metric multi",
	}
	BoardNotOneMove = Code{
		"move %d is illegal: its board is not one move from the one before",
		"第 %d 步不合法：它的棋盘和前一个棋盘相差不止一步",
	}
)

// Verdicts on moves.
var (
	VerdictCalledUnsolvable = Code{
		"the board is called unsolvable, but it can be solved",
		"答案说棋盘无解，但它是有解的",
	}
	VerdictIntoWall = Code{
		"move %d (%c) is illegal: a wall is in the blank's way",
		"第 %d 步（%c）不合法：空格被墙挡住了",
	}
	VerdictOffEdge = Code{
		"move %d (%c) is illegal: the blank is at the %s edge",
		"第 %d 步（%c）不合法：空格已经在最%s边",
	}
	EdgeBottom    = Code{"bottom", "下"}
	EdgeLeft      = Code{"left", "左"}
	EdgeRight     = Code{"right", "右"}
	EdgeTop       = Code{"top", "上"}
	VerdictFewest = Code{
		"the moves reach the goal in %d, but the fewest are %d",
		"用 %d 步到达了目标，但最少只需 %d 步",
	}
	VerdictEnough = Code{
		"the moves reach the goal in %d, but %d are enough",
		"用 %d 步到达了目标，但 %d 步就够了",
	}
	VerdictUnproven = Code{
		"the moves reach the goal in %d; in the time allowed, none fewer were found and only %d were proven necessary",
		"用 %d 步到达了目标；在限定的时间内没有找到更少的走法，只证明了至少需要 %d 步",
	}
)

// The command verify.
var (
	VerifyNeedsMoves = Code{
		"%s is not a file of submissions, and a board needs its moves after it",
		"%s 不是存放答案的文件；如果是棋盘，后面要跟上走法",
	}
	FlagVerifyOptimal = Code{"accept only the fewest moves", "只接受步数最少的答案"}
	FlagVerifyTime    = Code{
		"the time for each proof of --optimal (default: as for solve)",
		"--optimal 每次证明所用的时间（默认同 solve）",
	}
	FlagVerifyJSON    = Code{"print a JSON object for each verdict", "每个判定输出一个 JSON 对象"}
	FlagVerifyCSV     = Code{"print a table for a spreadsheet", "输出可用电子表格打开的 CSV"}
	FlagVerifySummary = Code{"print only the count of each verdict", "只输出各种判定的个数"}
)

// A file of submissions.
var (
	VerifyNoMoves = Code{
		`the board has no moves: write them after it, or give a file whose lines have "board" and "moves"`,
		`这个棋盘没有走法：请写在它后面，或给出每行都有 "board" 和 "moves" 的文件`,
	}
	NoteNothingGraded = Code{
		`nothing could be graded: a CSV file needs a header that names "board" and "moves", and rows under it`,
		`没有可批改的内容：CSV 文件需要含有 "board"（棋盘）和 "moves"（走法）的表头，下面还要有数据行`,
	}
	VerdictRightlyUnsolvable = Code{"the board is unsolvable", "棋盘确实无解"}
)

// Verdicts as the command prints them.
var (
	WordValid        = Code{"valid:", "正确："}
	WordUnproven     = Code{"unproven:", "未能证明："}
	WordNotShortest  = Code{"not the shortest:", "不是最短："}
	WordInvalid      = Code{"invalid:", "错误："}
	VerdictSolvedIn  = Code{"solved in %s", "用 %s解开"}
	VerdictTheFewest = Code{"%s, the fewest", "%s，步数最少"}
	VerdictReadAs    = Code{"%s, read as %s", "%s，按%s解读"}
	VerdictAllowMore = Code{"%s; allow more with --time", "%s；可以用 --time 给更多时间"}
	VerdictAfter     = Code{
		"after %s, read as %s: %s",
		"按%[2]s解读，走了 %[1]s之后：%[3]s",
	}
	HintOtherNotation = Code{
		"they solve the board in the other notation, as %s: pass --notation %s",
		"换一种记法，当作%s，它们就能解开棋盘：请加上 --notation %s",
	}
	HintOtherGoal = Code{
		"they reach another goal: pass --goal %s",
		"它们到达的是另一个目标：请加上 --goal %s",
	}
	HintNoMovesCan = Code{
		"no moves can: the board is unsolvable for this goal",
		"怎么走都不行：这个棋盘对此目标无解",
	}
	GradeCorrect     = Code{"correct", "正确"}
	GradeUnproven    = Code{"unproven", "未能证明"}
	GradeNotShortest = Code{"not shortest", "不是最短"}
	GradeMissesGoal  = Code{"misses goal", "未到达目标"}
	GradeIllegalMove = Code{"illegal move", "走法不合法"}
	GradeUnreadable  = Code{"unreadable", "无法读取"}
	GradeCount       = Code{"%d %s", "%[2]s %[1]d 份"}
	Submissions      = Noun{"%d submission", "%d submissions", "共 %d 份答案"}
)
