package message

// Options and goals that the solver cannot serve.
var (
	SolveNegativeConfig = Code{
		"threads, memory and the cache's limit cannot be negative",
		"线程数、内存和缓存上限不能为负数",
	}
	SolveNegativeLoan = Code{"the memory to borrow cannot be negative", "借用的内存不能为负数"}
	SolveLoanTooLarge = Code{
		"%s: this needs %d MiB, and at most %d MiB can be had",
		"%s：需要 %d MiB，但最多只有 %d MiB 可用",
	}
	SolveUnknownAlgorithm = Code{
		"unknown algorithm %.40q: use one of %s",
		"未知的算法 %.40q：请使用 %s 之一",
	}
	SolveUnknownHeuristic = Code{
		"unknown heuristic %.40q: use one of %s",
		"未知的启发函数 %.40q：请使用 %s 之一",
	}
	SolveTwoHeuristics = Code{
		"give a heuristic by name or as a function, not both",
		"启发函数可以用名称或函数给出，但不能两者都给",
	}
	SolveHeuristicNeeds = Code{
		"a heuristic needs the algorithm %s, not %s",
		"启发函数只能用于算法 %s，不能用于 %s",
	}
	SolveBadWeight = Code{
		"the weight is %v, but must be a number of 1 or more",
		"权重是 %v，但必须是不小于 1 的数",
	}
	SolveWeightNeeds = Code{
		"a weight needs the algorithm %s, not %s",
		"权重只能用于算法 %s，不能用于 %s",
	}
	SolveBadSuccessors = Code{
		"the order of successors must have the letters u, d, l and r once each, not %.40q",
		"后继的顺序必须由 u、d、l、r 四个字母各一个组成，不能是 %.40q",
	}
	SolveSuccessorsNeed = Code{
		"an order of successors needs the algorithm %s, not %s",
		"指定后继的顺序时，算法须为 %s，不能是 %s",
	}
	SolveNegativeOption = Code{
		"time, threads, memory and the most solutions cannot be negative",
		"时间、线程数、内存和解的数量上限不能为负数",
	}
	SolveListingNeeds = Code{
		"all solutions, or the first in an order, need the algorithm %s, not %s",
		"列出全部解或按顺序取第一个解，只能用算法 %s，不能用 %s",
	}
	SolveBadOrder = Code{
		"the order %.40q must hold each of the letters d, l, r and u once",
		"顺序 %.40q 必须恰好包含字母 d、l、r、u 各一次",
	}
	SolveUnservedVariant = Code{
		"the algorithm %s does not work with %s: use %s",
		"算法 %s 不支持%s：请使用 %s",
	}
	SolvePartialGoal     = Code{"a partial goal", "部分目标"}
	SolveRepeatedTiles   = Code{"repeated tiles", "重复的方块"}
	SolveMultiTileMetric = Code{"the multi-tile metric", "整行推动算一步的计步方式"}
	SolvePatternTooLarge = Code{
		"the heuristic pattern serves boards of up to %d cells, not %v: use linear-conflict",
		"启发函数 pattern 只适用于不超过 %d 格的棋盘，不适用于 %v：请使用 linear-conflict",
	}
	SolveNamesOr = Code{"%s or %s", "%s 或 %s"}
)

// Partial goals.
var (
	PartialCellCount = Code{
		"a %v goal has %d cells, not %d",
		"%v 的目标应有 %d 格，而不是 %d 格",
	}
	PartialTileRange = Code{
		"tile %d is out of range (1 to %d)",
		"方块 %d 超出范围（1 到 %d）",
	}
	PartialBlanks  = Code{"the goal has %d blanks", "目标中有 %d 个空格"}
	PartialNoBlank = Code{
		"the goal leaves no cell for the blank",
		"目标没有给空格留出位置",
	}
	PartialNotWhole = Code{
		"this needs a whole goal, not a partial one",
		"这里需要完整的目标，不能用部分目标",
	}
	PartialUnsolvable  = Code{"the board is unsolvable: %s", "此棋盘无解：%s"}
	PartialLineInOrder = Code{
		"the tiles are in an order that the goal allows, and only need to slide along",
		"方块的顺序符合目标，只需沿线滑动即可",
	}
	PartialLineOutOfOrder = Code{
		"tiles cannot pass each other on a board one cell wide, and no place of the blank leaves them as the " +
			"goal asks",
		"棋盘只有一格宽时，方块无法互相越过；无论空格停在哪里，方块都不符合目标",
	}
	PartialLikeTiles = Code{
		"the goal does not tell two of the tiles apart, so they can end in either order, and that settles " +
			"the parity",
		"目标不区分其中两个方块，它们最终可以互换位置，因此奇偶性总能吻合",
	}
	PartialParityFits = Code{
		"the free cells can be filled so that the parity is the board's, and every such position can be reached",
		"未指定的格子可以填成与棋盘奇偶性相同的局面，而这样的局面都能到达",
	}
	PartialParityDiffers = Code{
		"however the free cells are filled, the parity is not the board's, and no move changes that",
		"无论怎样填未指定的格子，奇偶性都与棋盘不同，而任何移动都不会改变这一点",
	}
)

// Limits that a search has reached, and what would help.
var (
	SolveMemoryLimit    = Code{"the memory limit was reached", "已达到内存上限"}
	SolveTimeLimit      = Code{"the time limit of %v was reached", "已达到 %v 的时间上限"}
	SolveNoProof        = Code{"%s ended without a proof", "%s 已结束，但未能证明最短"}
	SolveCauseAndRemedy = Code{"%s; %s", "%s；%s"}
	SolveMoreMemory     = Code{"allow more memory", "增加内存"}
	SolveMoreTime       = Code{"allow more time", "增加时间"}
	SolveUseAuto        = Code{
		"use the algorithm auto, or accept an answer that is not proven",
		"请使用算法 auto，或接受未经证明的答案",
	}
	SolveOrFewer    = Code{"%s, or ask for fewer solutions", "请%s，或减少所需解的数量"}
	SolveOrUnproven = Code{
		"%s, or accept an answer that is not proven",
		"请%s，或接受未经证明的答案",
	}
	SolveLeanAlgorithms = Code{
		"the algorithms idastar and auto need almost none, or %s",
		"算法 idastar 和 auto 几乎不占内存，也可以%s",
	}
	SolveFastAlgorithm = Code{
		"the algorithm auto is far faster and always answers, or %s",
		"算法 auto 快得多，而且总能给出答案，也可以%s",
	}
)

// Notes from a search.
var (
	SolveOverran = Code{
		"ran over the time limit of %v: the quickest answer for this board took %v",
		"超出了 %v 的时间上限：这个棋盘最快的答案也用了 %v",
	}
	SolveBeamOutOfMemory = Code{
		"stopped before the time limit: no wider beam fits in memory",
		"在时间上限之前停止：内存容纳不下更宽的束搜索",
	}
	SolveHopeless = Code{
		"a proof looks hopeless on this machine: it would take more than a month, unless a much shorter " +
			"solution turns up",
		"在这台机器上恐怕无法完成证明：除非找到短得多的解，否则需要一个月以上",
	}
	SolveWithoutTable = Code{
		"%s; the search goes on without it",
		"%s；搜索将不再使用它，继续进行",
	}
	CheckpointUnused = Code{
		"this board's checkpoint is not used: %s",
		"未使用这个棋盘的检查点：%s",
	}
	CheckpointVersion       = Code{"its format version %d is unknown", "无法识别它的格式版本 %d"}
	CheckpointOtherBoard    = Code{"it is for another board", "它属于另一个棋盘"}
	CheckpointWrongSolution = Code{"its solution is wrong", "其中的解是错的"}
	CheckpointImpossible    = Code{"its figures are impossible", "其中的数值不合理"}
	CheckpointResumed       = Code{
		"carrying on from a checkpoint: no solution is shorter than %d",
		"从检查点继续：不存在少于 %d 步的解",
	}
)

// The kinds of table, by the shape that they are for.
var (
	TablesPattern              = Code{"%v pattern tables", "%v 模式表"}
	TablesComplete             = Code{"%v complete tables", "%v 全局面表"}
	TablesMultiTile            = Code{"%v multi-tile tables", "%v 整行推动表"}
	TablesRepeatedTile         = Code{"%v repeated-tile tables", "%v 重复方块表"}
	TablesPartialGoal          = Code{"%v partial-goal tables", "%v 部分目标表"}
	TablesMultiTilePartialGoal = Code{
		"%v multi-tile partial-goal tables",
		"%v 整行推动的部分目标表",
	}
	TablesNeedMemory = Code{"%s: the %s need %d MiB", "%s：%s需要 %d MiB"}
	TablesUnknown    = Code{
		"this version has no tables %.40q for %v",
		"此版本没有用于 %[2]v 的表 %.40[1]q",
	}
)

// Random boards.
var (
	ScrambleEmptyGoal = Code{"the goal is empty", "目标是空的"}
	ScrambleZeroValue = Code{
		"AtLength needs a Scrambler from NewScrambler",
		"AtLength 需要由 NewScrambler 创建的 Scrambler",
	}
	SolveUnknownMetric = Code{
		"unknown metric %.40q: use single or multi",
		"未知的计步方式 %.40q：请使用 single 或 multi",
	}
	ScrambleLengthRange = Code{"the length must be from 0 to %d", "步数必须在 0 到 %d 之间"}
	ScrambleOutOfTime   = Code{
		"no %v board of exactly %d moves was found in time: allow more time, or ask for fewer moves",
		"未能在限定时间内找到恰好需要 %[2]d 步的 %[1]v 棋盘：请增加时间，或减少步数",
	}
	ScrambleTooLong = Code{
		"no %v board is %d moves from this goal: none needs more than %d",
		"没有哪个 %v 棋盘距此目标 %d 步：最多只需 %d 步",
	}
)

// Faults of the engine itself, or of what it was given by a cluster or a cache.
var (
	SolveReplayFailed = Code{
		"taquin: internal error: a solution failed its replay; please report this board",
		"taquin：内部错误：有一个解未通过回放检验；请报告这个棋盘",
	}
	TaskForOtherTables = Code{"the task was made for other tables", "该任务是为另一套表生成的"}
	TaskMalformed      = Code{"the task's prefix or bound is malformed", "该任务的走法前缀或步数界有误"}
	TaskBadPosition    = Code{"the position is malformed or unsolvable", "该局面有误或无解"}
	TablesInconsistent = Code{"a pattern database is inconsistent", "有一个模式数据库自相矛盾"}
	TablesBadAutomaton = Code{"a move automaton is malformed", "有一个走法自动机的格式有误"}
)
