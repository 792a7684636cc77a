package message

// What the operations of the API, the page and the packages say.
var (
	AnswerInterrupted = Code{"interrupted", "已中断"}
	AnswerOutOfTime   = Code{"the time limit was reached", "已达到时间上限"}

	ServiceTooManyBoards = Code{"this server deals up to %d boards of %v at once", "本服务器一次最多生成 %d 个 %v 棋盘"}
	ServiceTooManySolves = Code{
		"one request may hold up to %d solves, with %d cells and moves in all: send them in parts",
		"一次请求最多包含 %d 个解法，格数与步数合计不超过 %d：请分批发送",
	}
	ServiceTraceNeedsTextbook = Code{"only a textbook search can be traced", "只有教科书算法才能逐步跟踪"}
	ServiceTraceTooLarge      = Code{"a traced board has up to %d cells", "逐步跟踪的棋盘最多 %d 格"}
	ServiceNoOperation        = Code{"there is no operation %q", "没有 %q 这个操作"}
	ServiceNoWeights          = Code{"the beam search's weights did not load: %s", "束搜索的权重加载失败：%s"}

	ServiceAnswerFull   = Code{"the answer is full: send the rest of the solves again", "结果已达大小上限：请另行发送其余的解法"}
	ServiceTooManyCells = Code{
		"the board has %d cells, and this server's limit is %d",
		"棋盘有 %d 格，而本服务器的上限是 %d 格",
	}
)
