package message

// The command render.
var (
	FlagRenderTime = Code{
		"the budget for finding the solution to animate",
		"寻找要演示的解所用的时间",
	}
	FlagRenderCell = Code{
		"the side of one cell (default: 96, less on large boards)",
		"每格的边长（默认 96，大棋盘上更小）",
	}
	FlagRenderOut = Code{
		"the `FILE` to write: .svg, .png or .gif; - is SVG on standard output",
		"要写入的文件 `FILE`：.svg、.png 或 .gif；- 表示把 SVG 写到标准输出",
	}
	RenderBadEnding = Code{
		"--out %s must end in .svg, .png or .gif",
		"--out %s 必须以 .svg、.png 或 .gif 结尾",
	}
	RenderMovesNeedGIF = Code{
		"moves can only be animated: pass --out with a name that ends in .gif",
		"走法只能做成动画：请给 --out 一个以 .gif 结尾的文件名",
	}
	RenderNothingToAnimate = Code{"there is nothing to animate: %s", "没有可演示的内容：%s"}
	RenderNoFolder         = Code{"the folder for %s does not exist", "%s 所在的文件夹不存在"}
)

// Pictures that cannot be drawn.
var (
	DrawSolutionTooLong = Code{
		"too large to draw: any solution has %d moves or more, too many to animate, and the limit is %d; a .png or .svg shows the board",
		"太大，画不出来：任何解都至少有 %d 步，而动画最多 %d 步；可以用 .png 或 .svg 画出棋盘",
	}
	DrawTooManyMoves = Code{
		"too large to draw: %d moves are too many to animate, and the limit is %d; a .png or .svg shows the board",
		"太大，画不出来：%d 步太多了，动画最多 %d 步；可以用 .png 或 .svg 画出棋盘",
	}
	DrawTooMuchMemory = Code{
		"too large to draw: %d moves with cells of %d pixels need too much memory; use smaller cells",
		"太大，画不出来：%d 步、每格 %d 像素需要的内存太多；请使用更小的格子",
	}
	DrawTooManyPixels = Code{
		"too large to draw: %d cells of %d pixels pass the limit of %d a side; cells of %d would fit",
		"太大，画不出来：%d 格、每格 %d 像素，超过了每边 %d 像素的上限；每格 %d 像素可以放下",
	}
	DrawMoveOffBoard = Code{"move %d takes the blank off the board or into a wall", "第 %d 步让空格移出了棋盘或撞上了墙"}
	DrawCellRange    = Code{
		"a cell of %d pixels is out of range: use %d to %d",
		"每格 %d 像素超出范围：请使用 %d 到 %d",
	}
	NoteAnimatedUnproven = Code{
		"these %d moves are not proven shortest; at least %d are needed",
		"这 %d 步未被证明最短；至少需要 %d 步",
	}
)

// The page asks for a picture.
var (
	RenderNeedsLetters = Code{
		"the moves must be the blank's letters, and legal",
		"走法必须是表示空格方向的字母，并且合法",
	}
	RenderBadFormat = Code{
		"the format must be svg, png or gif",
		"格式必须是 svg、png 或 gif",
	}
)
