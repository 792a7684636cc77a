package message

// The tables command.
var (
	TablesShort = Code{
		"Build, list, verify or remove the cached tables",
		"生成、列出、校验或删除缓存的表",
	}
	TablesLong = Code{
		`Tables make hard boards fast. They are built when the work at hand pays for them, so none
of this is needed; it is for building ahead of time and for looking after the cache. The cache
is $TAQUIN_CACHE, or else taquin in the user's cache folder. It also holds the checkpoints of
unfinished proofs.

The tables that searches build for themselves are kept within $TAQUIN_CACHE_LIMIT (by default
12GiB): the least recently used make room. Those of "tables build", and checkpoints, stay.`,
		`表能加快难题的求解。程序会在划算时自动生成表，所以这些命令都不是必需的，
只用于提前生成表和管理缓存。缓存位于 $TAQUIN_CACHE；若未设置，则位于用户缓存
文件夹下的 taquin。尚未完成的证明，其检查点也保存在那里。

搜索自动生成的表，总量不超过 $TAQUIN_CACHE_LIMIT（默认 12GiB），超出时先删除
最久未用的。“tables build”生成的表和检查点不会被删除。`,
	}
	TablesNoCache = Code{
		"there is no cache folder: set TAQUIN_CACHE",
		"没有缓存文件夹：请设置 TAQUIN_CACHE",
	}
	TablesBadLimit = Code{"TAQUIN_CACHE_LIMIT is %.40q: %s", "TAQUIN_CACHE_LIMIT 的值是 %.40q：%s"}
	TablesUnasked  = Code{
		"* built unasked: %s; the least recently used go to keep these within %s (TAQUIN_CACHE_LIMIT)",
		"* 自动生成：%s；总量超过 %s（TAQUIN_CACHE_LIMIT）时先删除最久未用的",
	}
	TablesNoSuchFile = Code{
		"%.80q is neither the size nor the name of a file in %s",
		"%.80q 既不是 %s 中某个文件的棋盘尺寸，也不是其文件名",
	}
	TablesFiles        = Noun{"%d file", "%d files", "%d 个文件"}
	TablesFilesAndSize = Code{"%s, %s", "%s，共 %s"}
	TablesListShort    = Code{
		"List the tables and checkpoints in the cache",
		"列出缓存中的表和检查点",
	}
	TablesListed      = Code{"%s, in %s", "%s，位于 %s"}
	TablesVerifyShort = Code{
		"Check every byte of the cached files",
		"逐字节校验缓存的文件",
	}
	TablesVerifyLong = Code{
		`Verify checks each file against its checksums, as loading it does. The exit code is 4 if one is
damaged. Such a file is never used, and is rebuilt when it is next needed.`,
		`verify 用校验和检查每个文件，与载入时的检查相同。若有文件损坏，退出码为 4。
损坏的文件不会被使用，下次需要时会重新生成。`,
	}
	TablesFileSound   = Code{"%s: ok", "%s：完好"}
	TablesFileDamaged = Code{"%s: damaged: %s", "%s：已损坏：%s"}
	TablesChecked     = Code{"checked %s", "已校验 %s"}
	TablesRemoveShort = Code{"Delete cached tables", "删除缓存的表"}
	TablesRemoveLong  = Code{
		`Remove deletes the tables of the given sizes, or all of them. Searches that are running go on.
A checkpoint may stand for hours of work, so it is deleted only by its name.`,
		`remove 删除指定尺寸的表，未指定则全部删除。正在进行的搜索不受影响。
一个检查点可能代表数小时的计算，因此只有写出它的文件名才会删除。`,
	}
	TablesRemoved    = Code{"removed %s", "已删除 %s"}
	TablesBuildShort = Code{
		"Build the strongest tables for a size that fit in memory",
		"为某个尺寸生成内存容得下的最强的表",
	}
	TablesBuildLong = Code{
		`Build makes the strongest tables for a size and goal that fit in --memory, unless the cache has
them. Goals share tables when their blanks are in the same place, up to turning the board:
last and first do.`,
		`build 为给定的尺寸和目标生成 --memory 容得下的最强的表；缓存中已有的不再生成。
若两个目标的空格位置相同（棋盘可以旋转或翻转），它们就共用同一套表，
例如 last 和 first。`,
	}
	TablesNoneForShape = Code{
		"%v has no tables: they are for boards of up to %d cells, with two or more rows and columns",
		"%v 没有对应的表：表只适用于不超过 %d 格、且至少有两行两列的棋盘",
	}
	TablesNoMultiTile = Code{
		"%v has no multi-tile tables: they are for boards of up to %d cells",
		"%v 没有整行推动表：这种表只适用于不超过 %d 格的棋盘",
	}
	TablesLimit           = Code{"a limit was reached: %s", "已达到上限：%s"}
	TablesNotWorthStoring = Code{
		"the tables for %v take only milliseconds, so they are not stored",
		"%v 的表只需几毫秒就能生成，因此不保存",
	}
	TablesReady = Code{
		"the tables for %v are ready: %s, in %s",
		"%v 的表已就绪：%s，位于 %s",
	}
	TablesNotStored = Code{"the tables could not be stored: %s", "无法保存这些表：%s"}
)

// The census command.
var (
	CensusShort = Code{
		"Count the positions at each distance from the goal",
		"统计距目标每个步数上的局面数",
	}
	CensusLong = Code{
		`Census visits every position that can reach the goal, and counts those at each distance.
It draws a bar chart on a terminal, and prints one "DISTANCE COUNT" a line elsewhere.
Boards of 12 cells need about 100 MB; a size that does not fit in --memory is refused.
For a board with walls, give its goal with --goal.`,
		`census 遍历所有能到达目标的局面，并按距离分别计数。
在终端上画出条形图，否则每行输出一条“距离 数量”。
12 格的棋盘约需 100 MB；--memory 容不下的尺寸会被拒绝。
带墙的棋盘请用 --goal 给出目标。`,
	}
	CensusFlagSize = Code{
		"columns and rows (default 3x3, or the goal's)",
		"列数和行数（默认为 3x3，或与目标相同）",
	}
	CensusFlagHardest = Code{
		"list the farthest boards instead, one a line",
		"改为列出最远的棋盘，每行一个",
	}
	CensusFlagAll = Code{
		"list every board instead, with a tab and its distance",
		"改为列出所有棋盘，每个后接制表符和它的距离",
	}
	CensusFlagJSON = Code{
		"print the counts and the farthest boards as one JSON object; with --all, an object a board",
		"把计数和最远的棋盘输出为一个 JSON 对象；配合 --all 时每个棋盘一个对象",
	}
	CensusNeedsDistinct = Code{
		"a census needs a goal with distinct tiles: %s",
		"统计要求目标中的方块互不相同：%s",
	}
	CensusProgress    = Code{"census of %v", "正在统计 %v"}
	CensusNeedsMemory = Code{
		"a census of %v needs %s of memory, and the limit is %s",
		"统计 %v 需要 %s 内存，而上限是 %s",
	}
	CensusHugeSize = Code{"about 10^%.0f bytes", "约 10^%.0f 字节"}
	CensusHeading  = Code{"moves  %spositions", " 步数  %s   局面数"}
	CensusSummary  = Code{
		"%s positions; the mean distance is %.2f and the greatest is %d",
		"共 %s 个局面；平均距离为 %.2f，最大距离为 %d",
	}
)
