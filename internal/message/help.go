package message

// The help of the program.
var (
	HelpRootShort = Code{"Solve sliding-tile puzzles", "求解滑块拼图（数字华容道、八数码）"}
	HelpRootLong  = Code{
		`Taquin solves sliding-tile puzzles of any size, in the fewest moves where that can be proven.

A board is rows split by "/" with 0 for the blank and = for any wall, or nearly any other way of writing one.
Exit codes: 0 solved, 1 unsolvable, 2 bad input, 3 stopped at a limit, 4 fault, 130 interrupted.`,
		`Taquin 求解任意大小的滑块拼图；能够证明时，给出最少的步数。

棋盘写成用 "/" 分隔的各行，0 表示空格，= 表示墙；几乎所有其他写法也都可以。
退出码：0 已解出，1 无解，2 输入有误，3 达到限制而停止，4 内部故障，130 被中断。`,
	}
)

// The groups of commands.
var (
	GroupPuzzles = Code{"Puzzles:", "谜题："}
	GroupStudy   = Code{"Study and contests:", "学习与竞赛："}
	GroupSetup   = Code{"Set-up:", "设置："}
)

// The help of check.
var (
	HelpCheckShort = Code{
		"Say whether a board can be solved, and why",
		"判断棋盘是否有解，并说明原因",
	}
	HelpCheckLong = Code{
		`Check says whether each board can reach the goal, without searching. It gives the reason,
the standard goals that the board can reach, and a swap that mends an unsolvable one.
The exit code is 1 if a board is unsolvable.`,
		`check 不做搜索，直接判断每个棋盘能否到达目标。它给出原因、这个棋盘能到达的标准目标，
以及能让无解棋盘变得有解的一次交换。有棋盘无解时退出码为 1。`,
	}
)

// The help of version.
var (
	HelpVersionShort = Code{"Print the version", "显示版本"}
)

// The help of rank.
var (
	HelpRankShort = Code{"Number a permutation by Cantor expansion", "用康托展开求排列的序号"}
	HelpRankLong  = Code{
		`Rank prints how many orders of the same numbers come before a permutation in a dictionary.
The numbers are split by spaces or punctuation; a lone string of digits is one number a digit.
They can be any 65,536 or fewer different numbers, so a board with 0 for its blank will do.
A board's walls, written =, are passed over: it is ranked by its open cells.`,
		`rank 输出按字典序排在某个排列之前的排列有多少个。
各数之间用空格或标点分隔；单独一串数字则每一位算一个数。
可以是任意不超过 65,536 个互不相同的数，所以用 0 表示空格的棋盘也可以。
棋盘上的墙（写作 =）会被跳过：只按没有墙的格子计算。`,
	}
)

// The help of unrank.
var (
	HelpUnrankShort = Code{
		"Print the permutation that has a given rank",
		"输出给定序号的排列（逆康托展开）",
	}
	HelpUnrankLong = Code{
		"Unrank undoes rank: it prints the permutation of K numbers that has RANK others before it in a dictionary.",
		"unrank 是 rank 的逆运算：输出 K 个数的排列中，按字典序前面恰有 RANK 个排列的那一个。",
	}
)

// The help of render.
var (
	HelpRenderShort = Code{"Draw a board, or animate its solution", "画出棋盘，或把解做成动画"}
	HelpRenderLong  = Code{
		`Render draws a board as SVG or PNG, or its solution as an animated GIF; the name given to
--out decides which. With MOVES, the GIF shows those instead. Tiles in their goal places are tinted.`,
		`render 把棋盘画成 SVG 或 PNG，或把它的解做成 GIF 动画；格式由 --out 的文件名决定。
给出 MOVES 时，GIF 演示的是这些走法。已在目标位置的方块会着色。`,
	}
)

// The help of verify.
var (
	HelpVerifyShort = Code{
		"Replay moves and say whether they solve a board, or grade a file of them",
		"重放走法，判断能否解开棋盘；或批改一个文件里的所有答案",
	}
	HelpVerifyLong = Code{
		`Verify replays moves on a board. It names the first illegal move, and says so if the
letters would work in the other notation. The exit code is 1 unless they reach the goal.

Moves are letters (ULDR), run lengths (R2D3), words (Up, Left), tile numbers, the boards on
the way, or what solve printed.
The board and the moves may each be a file, or - for standard input.

A FILE alone holds many submissions, as JSON Lines or as CSV with a header: "board" and
"moves", and "id" and "goal" if you like. Each gets a verdict, and a summary follows.`,
		`verify 在棋盘上重放走法。它指出第一步不合法的走法；如果这些字母换一种记法就对了，也会说明。
没有到达目标时退出码为 1。

走法可以是字母（ULDR）、带步数的字母（R2D3）、单词（Up, Left 或 上左）、方块编号、
途经的各个棋盘，或 solve 的输出。棋盘和走法都可以是文件，或用 - 表示标准输入。

只给一个 FILE 时，它包含多份答案，格式是 JSON Lines 或带表头的 CSV：要有 "board"（棋盘）和
"moves"（走法），还可以有 "id"（姓名、学号）和 "goal"（目标）。每份答案得到一个判定，最后是汇总。`,
	}
)

// The help of serve.
var (
	HelpServeShort = Code{"Serve the web page and the HTTP API", "启动网页和 HTTP 接口"}
	HelpServeLong  = Code{
		`Serve starts a page on which to solve, play and learn, and the HTTP API that it uses.
Both work offline. /v1/openapi.json describes the API. Ctrl-C stops the server.
It uses the tables that "taquin tables build" has made, but builds no large ones itself.`,
		`serve 启动一个可以求解、游玩和学习的网页，以及它所用的 HTTP 接口，两者都可以离线使用。
/v1/openapi.json 是接口的说明。按 Ctrl-C 停止服务。
它会使用 "taquin tables build" 建好的表，但自己不构建大表。`,
	}
)
