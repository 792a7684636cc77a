package message

// The command solve.
var (
	SolveCommandShort = Code{"Find the fewest moves to the goal", "求出到达目标的最少步数"}
	SolveCommandLong  = Code{
		`Solve finds the fewest moves from each board to the goal. With no argument it reads
standard input. Boards may be packed digits, rows, grids, nested arrays, tables, JSON Lines
or a picture.

Boards of up to 12 cells and 4x4 are solved to proof. Larger ones get 5 seconds, or --time,
and an answer that says whether it is proven shortest.`,
		`solve 求出每个棋盘到达目标的最少步数。不带参数时从标准输入读取。棋盘可以写成连续的数字、
用斜杠分开的行、方阵、嵌套数组、表格、JSON Lines，也可以是一张图片。

不超过 12 格的棋盘和 4x4 棋盘会一直求到证明最短为止。更大的棋盘默认用 5 秒（可用 --time 修改），
结果会注明是否已证明最短。`,
	}
	SolveFlagTrace     = Code{"print each expansion of a textbook algorithm", "输出教科书算法的每一次节点扩展"}
	SolveLimitNeedsAll = Code{"--limit needs --all", "--limit 需要与 --all 一起使用"}

	Stages                 = Noun{"%d stage", "%d stages", "%d 个阶段"}
	StagedTotal            = Code{"%s in %s", "%s，分 %s"}
	StagedShortestFound    = Code{"%s; the shortest found has %d (goal %s)", "%s；找到的最短解是 %d 步（目标 %s）"}
	StagedShortestPossible = Code{"%s; the shortest possible has %d (goal %s)", "%s；最短解是 %d 步（目标 %s）"}
	StagedInPlace          = Code{"%s: already in place", "%s：已经就位"}
	StagedFewest           = Code{"%s: %s, the fewest", "%s：%s，已是最少"}
	StagedUnproven         = Code{"%s: %s, not proven fewest", "%s：%s，未证明最少"}
)

// The command scramble.
var (
	ScrambleShort = Code{"Make random boards", "生成随机棋盘"}
	ScrambleLong  = Code{
		`Scramble prints random boards, one a line, drawn uniformly from all that can reach the goal.
A seed gives the same boards on every platform and in every release.
If --goal is a board with walls, written =, the boards have its walls.

With --length, each board's shortest solution is proven to have exactly that many moves. With a
range, as in --length 10-14, the boards are spread over it from the easiest to the hardest. They
are uniform among those of their length where that is practical; a note says when not.`,
		`scramble 每行输出一个随机棋盘，从所有能到达目标的棋盘中均匀抽取。
同一个种子在任何平台、任何版本上都生成同样的棋盘。
如果 --goal 是带墙（写作 =）的棋盘，生成的棋盘也有同样的墙。

指定 --length 时，每个棋盘的最短解都已证明恰好是这么多步。写成范围（如 --length 10-14）时，
棋盘从易到难均匀分布在这个范围内。只要可行，棋盘在同样步数的棋盘中是均匀抽取的；否则会给出提示。`,
	}
	ScrambleFlagJSON = Code{"print JSON Lines with the goal, which solve reads", "输出带目标的 JSON Lines，可直接交给 solve"}
	ScrambleAtypical = Code{
		"these boards are not typical of their length, as a uniform draw is not practical here: %s",
		"这里无法均匀抽取，因此这些棋盘在同样步数的棋盘中并不典型：%s",
	}
	ScrambleTrivial = Code{
		"their Manhattan distance is the length itself, which makes them trivial for A*",
		"它们的曼哈顿距离恰好等于步数，对 A* 来说毫无难度",
	}
	ScrambleFavoured = Code{"they come from a search that favours some over others", "它们来自一种有偏向的搜索"}
)

// The command plan.
var (
	PlanShort = Code{"Give a game's next move, from a plan that is kept", "根据一直保留的计划给出下一步提示"}
	PlanLong  = Code{
		`Plan gives the tile to push next, and the moves that are left. It serves a game in any language:
run "taquin plan --json", and write each answer back with the "moves" that were made since.

The answer holds the best way known, which later searches may only improve. So following a hint
always lowers the moves left, and any other move raises them by at most one. Without --time, a
board that may not be proven gets a second for each search.`,
		`plan 给出下一步该推的方块和剩余步数。任何语言写的游戏都可以使用它：运行 "taquin plan --json"，
再把每次的结果连同此后走过的 "moves" 一起写回去。

结果中带有目前已知的最佳路线，以后的搜索只会让它更短。因此照提示走，剩余步数一定减少；走任何别的
一步，剩余步数最多增加 1。不指定 --time 时，未必能证明的棋盘每次搜索用 1 秒。`,
	}
	PlanFlagJSON  = Code{"print one JSON object a line, which is also the next input", "每行输出一个 JSON 对象，它同时也是下一次的输入"}
	PlanAtGoal    = Code{"the goal is reached", "已到达目标"}
	PlanHint      = Code{"push %d (blank %s); %s left, not proven fewest", "推动 %d（空格 %s）；还剩 %s，未证明最少"}
	PlanExactHint = Code{"push %d (blank %s); %s left, the fewest", "推动 %d（空格 %s）；还剩 %s，已是最少"}
)

// The command shorten.
var (
	ShortenShort = Code{"Show where solutions lost moves, and find shorter ones", "指出解法在哪里多走了步，并找出更短的解"}
	ShortenLong  = Code{
		`Shorten coaches a solution. It lists the stretches that can be done in fewer moves, the distance
left at each move with a better move where ground was lost, and each stage beside its fewest
moves. Then it gives the shortest solution that it finds, as solve would.

The moves are written as for verify, and must reach the goal. The board may be left out: it is
then the one that the letters solve, in --size or else the size that they cover. A slidysim
replay link gives the board, the moves and their times.

A file may hold many solves: one a line, a table with a column of moves, or JSON Lines. Each gets
its loss and its splits, and a summary says which stage costs most. Without --stages, the stages
are those that the solves follow.`,
		`shorten 对一个解法进行复盘：列出可以用更少步数完成的片段；给出每一步离目标还有多远，并在走弯路的
地方给出更好的走法；把每个阶段的步数与最少步数对照。最后像 solve 一样给出找到的最短解。

步骤的写法与 verify 相同，并且必须到达目标。棋盘可以省略：这时取这些字母恰好解开的那个棋盘，大小由
--size 指定，否则取步骤覆盖的范围。slidysim 的回放链接自带棋盘、步骤和时间。

一个文件可以包含许多解法：每行一个、带有步骤列的表格，或 JSON Lines。每个解法都会给出多走的步数和
各阶段的分段，最后汇总哪个阶段损失最大。不指定 --stages 时，按这些解法实际采用的阶段划分。`,
	}
	ShortenFlagMany = Code{
		"give splits and a summary, as for many solves, even if there is only one",
		"即使只有一个解法，也按多个解法的方式给出分段和汇总",
	}
	ShortenFlagCSV     = Code{"print a table for a spreadsheet, with a row for each solve", "输出供电子表格使用的表格，每个解法一行"}
	ShortenJoinedLines = Code{
		"the lines were read as one solve, since they are not solutions by themselves",
		"这几行单独看都不是完整的解，因此合起来当作一个解法",
	}
	ShortenInFile     = Code{"%s, line %d: %s", "%s 第 %d 行：%s"}
	ShortenNoSuchFile = Code{"%s is neither a file nor a solve: %s", "%s 既不是文件，也不是一个解法：%s"}
)

// The review of one solve.
var (
	CoachBoard          = Code{"board: %s", "棋盘：%s"}
	CoachNothingShorter = Code{"given %s: found nothing shorter", "所给解法 %s：没有找到更短的"}
	CoachGiven          = Code{"given %s: %s", "所给解法 %s：%s"}
	CoachCanBeSaved     = Code{"%d can be saved", "可以省下 %d 步"}
	CoachLostInMoves    = Code{"  %d lost in moves %d to %d, which %s", "  第 %[2]d 到 %[3]d 步多走了 %[1]d 步，它们%[4]s"}
	CoachLostInSteps    = Code{"  %d lost in steps %d to %d, which %s", "  第 %[2]d 到 %[3]d 个单步多走了 %[1]d 步，它们%[4]s"}
	CoachUndoThemselves = Code{"undo themselves", "互相抵消"}
	CoachCouldBe        = Code{"could be%s", "可以换成%s"}
	CoachLostElsewhere  = Code{"  %d lost in %s, which --json lists", "  %[2]s共多走了 %[1]d 步，--json 会全部列出"}
	OtherPlaces         = Noun{"%d other place", "%d other places", "另外 %d 处"}
	CoachLostToThePlan  = Code{"  %d lost to the plan as a whole", "  整体路线多走了 %d 步"}

	CoachTooManyMoves = Code{"--json gives the distance left at each move", "--json 会给出每一步的剩余距离"}
	CoachHeading      = Code{"move  left  played", "步序  剩余  所走"}
	CoachLost         = Code{"lost %d", "多走 %d 步"}
	CoachBetter       = Code{"%s; better: %s", "%s；更好的走法：%s"}
	CoachGoalWasMet   = Code{"%s; the goal was met", "%s；此前已达到目标"}
	CoachEstimateMark = Code{"~ marks an estimate: the fewest found, not proven", "~ 表示估计值：是找到的最少步数，未经证明"}

	CoachStage       = Code{"%s: %s; %s", "%s：%s；%s"}
	CoachMovesInTime = Code{"%s in %.3f s", "%s，用时 %.3f 秒"}
	CoachFewest      = Code{"the fewest is %d", "最少 %d 步"}
	CoachFewestFound = Code{"the fewest found is %d", "找到的最少是 %d 步"}
)

// The review of many solves.
var (
	Solves           = Noun{"%d solve", "%d solves", "%d 个解法"}
	SplitsSolve      = Code{"solve %d", "解法 %d"}
	SplitsSolveNamed = Code{"solve %d (%s)", "解法 %d（%s）"}
	SplitsHeading    = Code{"%s: %v, %s; %s; lost %d", "%s：%v，%s；%s；多走 %d 步"}
	SplitsGroup      = Code{"mean of %s of %v", "%s（%v）的平均值"}
	SplitsMeans      = Code{"%s: %.1f moves, %.1f lost", "%s：%.1f 步，多走 %.1f 步"}
	SplitsTimedMeans = Code{"%s: %.1f moves, %.1f lost, %.3f s", "%s：%.1f 步，多走 %.1f 步，用时 %.3f 秒"}
	SplitsMostLost   = Code{"most moves are lost in %s", "多走步数最多的阶段：%s"}
	SplitsSlowest    = Code{"most time goes to %s", "用时最长的阶段：%s"}
	SplitsUnread     = Code{"%s could not be reviewed", "有 %s无法复盘"}
)
