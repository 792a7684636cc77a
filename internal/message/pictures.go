package message

// Image files.
var (
	ImageFileTooLarge = Code{"the image is larger than %d MB", "图片超过了 %d MB"}
	ImageIsHEIF       = Code{
		"HEIC and AVIF images are not supported: save it as JPEG or PNG, or take a screenshot of it",
		"不支持 HEIC 和 AVIF 图片：请另存为 JPEG 或 PNG，或者给它截个图",
	}
	ImageUnknownFormat = Code{"this is not a PNG, JPEG, GIF or WebP image", "这不是 PNG、JPEG、GIF 或 WebP 图片"}
	ImageDamaged       = Code{"the image is damaged or cut short: %v", "图片已损坏或不完整：%v"}
	ImageFrameOutside  = Code{"a frame lies outside the canvas", "有一帧超出了画布"}
	ImageTooManyPixels = Code{
		"the image is too large: it has %dx%d pixels, and the most is %d megapixels and %d a side; make it smaller",
		"图片太大：它有 %dx%d 像素，而上限是 %d 百万像素、每边 %d 像素；请把它缩小",
	}
	ImageTooFewPixels = Code{"no board was found: the image has only %dx%d pixels", "没有找到棋盘：图片只有 %dx%d 像素"}
)

// What the user says about an image.
var (
	ImageBadSize = Code{
		"a board in an image has %d to %d cells a side, not %dx%d",
		"图片中的棋盘每边应有 %d 到 %d 格，不能是 %dx%d",
	}
	ImageBadCorners = Code{
		"the corners must be x,y four times, clockwise from the board's top left, " +
			"as fractions of the image's width and height",
		"四个角应写成四组 x,y：从棋盘左上角起按顺时针排列，数值是占图片宽和高的比例",
	}
	ImageCornersNeedSize = Code{"give the board's size with its corners", "给出四个角时，请同时给出棋盘的大小"}
	ImageBadPocket       = Code{
		"a spare cell is supported only beside a corner: use one of %s",
		"只支持位于角旁的空位：请使用 %s 之一",
	}
	ImageHintsForText = Code{
		"--picture, --pocket and --corners are for an image, and this is not one",
		"--picture、--pocket 和 --corners 只用于图片，而这不是图片",
	}
	ImageInFinished       = Code{"in --picture, %s", "--picture 的文件有误：%s"}
	ImageBadPictureLength = Code{
		"picture must be the length of the finished picture, which ends the body",
		"picture 应是完整图的字节数，完整图放在请求正文的末尾",
	}
)

// Why an image gave no board.
var (
	ImageNoBoard       = Code{"no board was found in the image", "图片中没有找到棋盘"}
	ImageNoBoardOfSize = Code{"no %dx%d board was found in the image", "图片中没有找到 %dx%d 的棋盘"}
	ImageOtherNumbers  = Code{
		"no board was found: the image has a grid of numbers, but they do not run from 1 with each used once " +
			"(is the whole board in view?)",
		"没有找到棋盘：图片中有排成方格的数字，但它们不是从 1 起各出现一次（整个棋盘都拍到了吗？）",
	}
	ImageTooDoubtful = Code{
		"no board was found: there may be a %dx%d grid, but nearly all its cells are in doubt " +
			"(for a picture puzzle, give the finished picture)",
		"没有找到棋盘：图片中可能有一个 %dx%d 的方格，但几乎每一格都无法确定（如果是图案拼图，请提供完整图）",
	}
	ImageOtherPicture = Code{
		"no board was found whose tiles match the finished picture",
		"没有找到方块与完整图相符的棋盘",
	}
	ImageSeveralBlanks = Code{
		"%d cells of the %dx%d board have no tile: in an image, walls and several blanks are not supported",
		"%[2]dx%[3]d 的棋盘上有 %[1]d 格没有方块：图片识别不支持墙和多个空格",
	}
	ImageNoBlank = Code{
		"the %dx%d board has no empty cell: if it is a toy with a spare cell beside a corner, say where that pocket is",
		"这个 %dx%d 的棋盘没有空格：如果它是角旁另有一个空位的玩具，请指明空位在哪里",
	}
	ImageWrongCorner = Code{
		"the tile beside the empty pocket belongs elsewhere, and it can never leave that corner: " +
			"check where the pocket is",
		"空位旁的方块不属于那里，而它永远无法离开那个角：请核对空位的位置",
	}
)

// A reading and its doubts.
var (
	ReadAs         = Code{"read as %s", "识别为 %s"}
	ReadingInDoubt = Code{
		"the image was read as %s, which may be wrong: %s. Compare it with the image; " +
			"then give the right board as text, or go on with this one by passing --accept-unsure to solve or check",
		"图片识别为 %s，但可能有误：%s。请对照图片核对；然后用文字给出正确的棋盘，" +
			"或者给 solve 或 check 加上 --accept-unsure，按这个结果继续",
	}
	UnsureCell      = Code{"the %d in row %d, column %d", "第 %[2]d 行第 %[3]d 列的 %[1]d"}
	UnsureOfCells   = Code{"unsure of %s", "不能确定%s"}
	UnsureOfAll     = Code{"any cell may be wrong", "每一格都可能有误"}
	UnsureOfCropped = Code{
		"the board may run off the edge of the image (show all of it, with a margin)",
		"棋盘可能超出了图片边缘（请拍下整个棋盘，四周留些空白）",
	}
	UnsureOfLarger = Code{
		"the board may have more tiles than were read (--size and --corners say where it is)",
		"棋盘上的方块可能比识别到的多（可用 --size 和 --corners 指明它的位置）",
	}
	UnsureOfSize = Code{
		"the rows and columns may be wrong (--size and --corners say where they are)",
		"行列可能划分有误（可用 --size 和 --corners 指明）",
	}
	UnsureOfBlank = Code{
		"the blank does not look empty, so this may be no puzzle",
		"空格看起来并不空，这可能不是滑块拼图",
	}
	UnsureOfStart = Code{"the image holds two boards", "图片中有两个棋盘"}
	SecondBoard   = Code{
		`the second board is %s; if it is the goal, pass --goal "%[1]s"`,
		`第二个棋盘是 %s；如果它是目标，请加上 --goal "%[1]s"`,
	}
	ReadingNeedsGoal = Code{`to solve this board, pass --goal "%s"`, `求解这个棋盘时，请加上 --goal "%s"`}
)

// Help for read, and for the flags about images.
var (
	ReadShort = Code{"Read the board in a screenshot or photo", "识别截图或照片中的棋盘"}
	ReadLong  = Code{
		`Read finds the board in a PNG, JPEG, GIF or WebP image, and prints it as board text.
Picture tiles are numbered by their places in the finished picture; without --picture,
that is worked out from how their edges fit. A doubtful reading starts with "unsure:",
and standard error says why. Solve and check take an image too, and give no answer
for a doubtful reading unless you pass them --accept-unsure.`,
		`read 在 PNG、JPEG、GIF 或 WebP 图片中找到棋盘，并以文字形式输出。
图案方块按它在完整图中的位置编号；没有 --picture 时，根据方块边缘是否吻合来推断。
没有把握的结果以“unsure:”开头，原因写在标准错误中。solve 和 check 也接受图片；
对没有把握的结果，除非加上 --accept-unsure，否则它们不会作答。`,
	}
	ReadFlagSize    = Code{"columns x rows, if they are found wrongly", "列数 x 行数，在识别有误时使用"}
	ReadFlagPicture = Code{
		"for an image of a picture puzzle: the `FINISHED` picture",
		"用于图案拼图的图片：完整图的文件 `FINISHED`",
	}
	ReadFlagPocket = Code{
		"for an image of a toy whose spare cell sticks out: its side and end, such as above-left or right-bottom",
		"用于空位凸出在外的玩具的图片：空位在哪条边的哪一端，如 above-left 或 right-bottom",
	}
	ReadFlagCorners = Code{
		"for an image, with --size: the board's corners, clockwise from top left, as fractions of the image",
		"用于图片，须同时给出 --size：棋盘的四个角，从左上角起顺时针排列，用占图片的比例表示",
	}
	ReadFlagAcceptUnsure = Code{
		"go on with the reading of an image even if it is in doubt",
		"即使对图片的识别结果没有把握，也按它继续",
	}
)
