package message

// Input that is not text that can be read.
var (
	ReadNotText = Code{
		"this is not plain text: save it as text or CSV",
		"这不是纯文本：请另存为文本或 CSV",
	}
	ReadMayBeUTF16 = Code{
		"this is not plain text, or is UTF-16 without a byte-order mark",
		"这不是纯文本，或者是没有字节顺序标记的 UTF-16",
	}
	ReadLineTooLong = Code{
		"the line is longer than the limit of %d MiB",
		"这一行超过了 %d MiB 的上限",
	}
	ReadUndecodable = Code{
		"%s holds bytes that are not text in the encoding used to read it",
		"%s 含有按当前编码无法解读的字节",
	}
	ReadUndecodableID     = Code{"the id %s", "编号 %s"}
	ReadUndecodableHeader = Code{"the header %s on line %d", "第 %[2]d 行的表头 %[1]s"}
	ReadUnknownEncoding   = Code{
		"unknown encoding %s: use a name such as gbk, big5, shift_jis or windows-1252",
		"未知的编码 %s：请使用 gbk、big5、shift_jis、windows-1252 之类的名称",
	}
	ReadForeignFormat = Code{
		"this is %s, which is not read: write the board's rows instead",
		"这是%s，无法读取：请改写成棋盘的各行",
	}
	FormatPDDL          = Code{"PDDL", " PDDL"}
	FormatPositions     = Code{"a list of each tile's position", "各方块位置的列表"}
	FormatCountAndIndex = Code{
		"a board under its count of tiles and the blank's place in the goal",
		"以方块数和目标中空格位置开头的棋盘",
	}
)

// What to do where the text leaves something open. Each front end has its own words.
var (
	AdviceSizes     = Code{"%s: %s (columns x rows)", "%s：%s（列 x 行）"}
	AdviceTextSizes = Code{
		"put a size and a colon in front, one of %s",
		"请在前面写上尺寸和冒号，可以是 %s",
	}
	AdviceTextBlank = Code{
		"if %d is the blank, write 0 in its place",
		"如果 %d 是空格，请在它的位置写 0",
	}
	AdviceTextMinusOne = Code{
		"if -1 is the blank, write 0 in its place and number the tiles from 1",
		"如果 -1 是空格，请在它的位置写 0，并从 1 开始给方块编号",
	}
	AdviceTextGoal = Code{
		"if a number is left out for the blank, give the goal %q",
		"如果有一个数是为空格而空缺的，请把目标设为 %q",
	}
	AdviceTextEncoding = Code{"save it as UTF-8", "请另存为 UTF-8"}
	AdviceFlagSizes    = Code{"pass --size with one of %s", "请用 --size 指定，可以是 %s"}
	AdviceFlagBlank    = Code{
		"if %d is the blank, pass --blank %[1]d",
		"如果 %d 是空格，请加上 --blank %[1]d",
	}
	AdviceFlagHash = Code{
		"if # is the blank, pass --blank '#'",
		"如果 # 是空格，请加上 --blank '#'",
	}
	AdviceFlagGoal = Code{
		"if a number is left out for the blank, pass --goal %q",
		"如果有一个数是为空格而空缺的，请加上 --goal %q",
	}
	AdviceFlagEncoding = Code{
		"name its encoding with --encoding, such as gbk, shift_jis, windows-1252 or utf-16le",
		"请用 --encoding 指明编码；中文版 Excel 保存的 CSV 用 --encoding gbk",
	}
	AdviceOptionSizes = Code{
		"set the option size to one of %s",
		"请设置选项 size，可以是 %s",
	}
	AdviceOptionBlank = Code{
		"if %d is the blank, set the option blank to %[1]d",
		"如果 %d 是空格，请把选项 blank 设为 %[1]d",
	}
	AdviceOptionHash = Code{
		`if # is the blank, set the option blank to "#"`,
		`如果 # 是空格，请把选项 blank 设为 "#"`,
	}
	AdvicePageSizes = Code{"set the size to one of %s", "请设置尺寸，可以是 %s"}
	AdvicePageBlank = Code{
		"if %d is the blank, enter it under Options as the blank's sign",
		"如果 %d 是空格，请在“选项”中把它填为空格的符号",
	}
	AdvicePageHash = Code{
		"if # is the blank, enter it under Options as the blank's sign",
		"如果 # 是空格，请在“选项”中把它填为空格的符号",
	}
	AdvicePageEncoding = Code{
		"choose the file's encoding under Options",
		"请在“选项”中选择文件的编码；中文版 Excel 保存的 CSV 是 GBK",
	}
	AdviceLibrarySizes = Code{
		"set Width and Height in ReadOptions, to one of %s",
		"请在 ReadOptions 中设置 Width 和 Height，可以是 %s",
	}
	AdviceLibraryBlank = Code{
		"if %d is the blank, set Blank in ReadOptions",
		"如果 %d 是空格，请在 ReadOptions 中设置 Blank",
	}
	AdviceLibraryHash = Code{
		"if # is the blank, set BlankSign in ReadOptions",
		"如果 # 是空格，请在 ReadOptions 中设置 BlankSign",
	}
	AdviceLibraryEncoding = Code{
		"set Encoding in ReadOptions, as the command's --encoding does",
		"请在 ReadOptions 中设置 Encoding，它相当于命令的 --encoding",
	}
)

// Faults in cells and rows.
var (
	ReadNotASize = Code{
		"%s is not a size: write the columns, then the rows, as in 4x3",
		"%s 不是尺寸：请先写列数，再写行数，如 4x3",
	}
	ReadNotABlank = Code{
		"%s is neither a number from -1 to 65536 nor one sign, such as #",
		"%s 既不是 -1 到 65536 之间的数，也不是 # 这样的单个符号",
	}
	ReadNotACell   = Code{"%s is neither a tile nor a blank", "%s 既不是方块也不是空格"}
	ReadHashAsCell = Code{
		`"#" is neither a tile nor a blank: a wall is written =, and a comment of numbers needs spaces around its #`,
		`"#" 既不是方块也不是空格：墙写作 =；只含数字的注释要在 # 两边留空格`,
	}
	ReadStrayHexLetter = Code{
		`"%c" is neither a tile nor a blank: letters are hexadecimal tiles only on boards of 11 to 16 cells`,
		`"%c" 既不是方块也不是空格：只有 11 到 16 格的棋盘才把字母当作十六进制的方块`,
	}
	ReadTooManyCells = Code{
		"there are more than 65536 cells: the largest board is 256x256",
		"格数超过 65536：最大的棋盘是 256x256",
	}
	ReadTooManyRows = Code{
		"there are more than %d rows: the largest board is 256x256",
		"行数超过 %d：最大的棋盘是 256x256",
	}
	ReadNotPacked = Code{
		"%s is not a board: a packed one has only digits and a blank",
		"%s 不是棋盘：连写的棋盘只能含数字和一个空格符号",
	}
	ReadPackedTooLong = Code{
		"%s is too long for a packed board of up to %d cells: put spaces between the tiles",
		"%s 太长：连写的棋盘最多 %d 格，请用空格把方块隔开",
	}
	ReadNoTiles   = Code{"there are no tiles", "没有方块"}
	ReadUnevenRow = Code{
		"row %d has %s where the others have %d",
		"第 %d 行有 %s，而其他行有 %d 格",
	}
	ReadUnevenRowNoBlank = Code{
		"%s, and there is no blank: write it as 0",
		"%s，而且没有空格：请把空格写成 0",
	}
	ReadRuleOrWalls = Code{
		"a line of = beside this board's rows may be a rule or a row of walls: put spaces between walls, or draw the rule with -",
		"棋盘各行旁边的一行 = 可能是分隔线，也可能是一行墙：请在墙之间加空格，或用 - 画分隔线",
	}
	ReadWallsScattered = Code{
		"these lines may be only a part of a board with walls: write its rows with no empty line between them, or give its size",
		"这几行可能只是带墙棋盘的一部分：请把各行连着写，中间不要空行，或者给出尺寸",
	}
	ReadMayBeRow = Code{
		"%s may be part of the board, but is not written as its other rows are",
		"%s 可能是棋盘的一部分，但写法和其他行不同",
	}
	ReadCommentMayBeRow = Code{
		"%s may be part of the board, but # starts a comment: it is no blank, and a wall is written =",
		"%s 可能是棋盘的一部分，但 # 表示注释的开始：它不是空格，墙则写作 =",
	}
	ReadHashIsComment = Code{
		"%s (%s is a comment: # is no blank, and a wall is written =)",
		"%s（%s 是注释：# 不是空格，墙则写作 =）",
	}
)

// Faults in brackets.
var (
	ReadBracketsTooDeep    = Code{"brackets are nested more than %d deep", "括号嵌套超过 %d 层"}
	ReadBracketNeverOpened = Code{
		"a bracket is closed that was never opened",
		"有一个右括号没有对应的左括号",
	}
	ReadBracketNeverClosed = Code{
		"a bracket is opened and never closed",
		"有一个左括号没有对应的右括号",
	}
	ReadBracketTooLong = Code{
		"a bracket is not closed within the limit of %d MiB",
		"括号在 %d MiB 的上限内没有闭合",
	}
	ReadEmptyBrackets     = Code{"there are no tiles between the brackets", "括号里没有方块"}
	ReadUnevenNesting     = Code{"the rows are not all nested alike", "各行的括号层数不一致"}
	ReadOutsideBrackets   = Code{"%s is outside the brackets of a row", "%s 在各行的括号之外"}
	ReadSeveralInBrackets = Code{
		"the brackets hold more than one board: put each on its own line, and the rows of one inside outer brackets",
		"括号里不止一个棋盘：请每行写一个，并把同一个棋盘的各行放在外层括号里",
	}
	ReadJSONArray = Code{
		"this is a JSON array of objects: put one object on each line, as jq -c '.[]' does",
		"这是 JSON 对象的数组：请每行写一个对象，可以用 jq -c '.[]' 转换",
	}
	ReadJSONNotBoard = Code{"a JSON object is not a board", "JSON 对象不是棋盘"}
)

// Faults in a board as a whole.
var (
	ReadNoBoard     = Code{"there is no board", "没有棋盘"}
	ReadNotABoard   = Code{"%s is not a board", "%s 不是棋盘"}
	ReadSecondBoard = Code{
		"there is a second board, where only one is wanted",
		"只需要一个棋盘，却还有第二个",
	}
	ReadRandomSeed = Code{
		"this is a game's random seed, not its board: use the game ID, which has a colon",
		"这是游戏的随机种子，不是棋盘：请使用带冒号的游戏 ID",
	}
	ReadOtherSize = Code{
		"the board is %v (columns x rows), but the size given is %v",
		"棋盘是 %v（列 x 行），但给定的尺寸是 %v",
	}
	ReadWrongCount = Code{
		"a %v board has %d cells, but this one has %d",
		"%v 的棋盘有 %d 格，而这个有 %d 格",
	}
	ReadOneCell      = Code{"a board has two cells or more", "棋盘至少要有两格"}
	ReadShortOfBlank = Code{
		"%d cells are one short of %v: the blank is missing",
		"%d 格比 %v 少一格：缺少空格",
	}
	ReadShortOfTile = Code{
		"%d cells are one short of %v: tile %d is missing",
		"%d 格比 %v 少一格：缺少方块 %d",
	}
	ReadNotSquare   = Code{"%d cells do not make a square", "%d 格排不成正方形"}
	ReadFitsNoBoard = Code{
		"%d cells fit no board of up to 256x256",
		"%d 格排不成 256x256 以内的棋盘",
	}
	ReadAlso        = Code{"%s; also, %s", "%s；另外，%s"}
	ReadColumnShape = Code{
		"%d tiles on a line each do not show the board's shape",
		"每行一个的 %d 个方块看不出棋盘的形状",
	}
	ReadStrayWord         = Code{"there is a stray %s after the board", "棋盘后面多了一个 %s"}
	ReadLoneWord          = Code{"%s alone is not a board", "单独一个 %s 不是棋盘"}
	ReadBoardAmongNumbers = Code{
		"the line holds a board of %d cells and %s: leave only the board, or put a header such as id,board,length above",
		"这一行有一个 %d 格的棋盘和%s：请只留下棋盘，或在上面加一行表头，如 id,board,length",
	}
	ReadNumbersAfterBoard = Code{"the board is followed by %s", "棋盘后面还有%s"}
	OtherNumbers          = Noun{"%d other number", "%d other numbers", "另外 %d 个数"}
	ReadZeroAndMinusOne   = Code{
		"the board holds both 0 and -1, and either may be the blank; a wall is written =, and several blanks are not solved",
		"棋盘里既有 0 又有 -1，两者都可能是空格；墙写作 =，多个空格则不在求解范围内",
	}
	ReadSeveralBlanks = Code{
		"the board has %d blanks, and puzzles with several blanks are not solved; write = for a cell that is a wall",
		"棋盘有 %d 个空格，而多个空格的谜题不在求解范围内；是墙的格子请写 =",
	}
	ReadBlocks = Code{
		"this looks like a sliding-block puzzle such as Klotski: blocks of more than one cell, and several blanks, are not solved",
		"这像是华容道一类的滑块谜题：占多格的滑块和多个空格都不在求解范围内",
	}
	ReadBlocksOrLikeTiles = Code{
		"blocks of more than one cell, as in Klotski, are not solved; if these are like tiles that move singly, give a goal with the same tiles (%s)",
		"像华容道那样占多格的滑块不在求解范围内；如果它们是各自移动的相同方块，请给出含有同样方块的目标（%s）",
	}
	ReadLettersAsNumbers = Code{
		"with a to z read as 1 to 26, %s; other letters need a goal with the same letters",
		"把 a 到 z 读作 1 到 26 时，%s；若用别的字母，需要给出含有同样字母的目标",
	}
	ReadPartialStart = Code{
		`"?" stands for any tile, and only a goal may have it`,
		`"?" 表示任意方块，只能用在目标里`,
	}
	ReadUnsureLabel = Code{
		"this board is marked as an unsure reading of an image: check it, and take away the label",
		"这个棋盘被标为不确定的图片识别结果：请核对后去掉标记",
	}
)

// Faults under a line that states a size or a count.
var (
	SidesStated          = Code{"%d and %d", "%d 和 %d"}
	ReadStatedOutOfRange = Code{
		"the header says %s, but each side is 1 to %d",
		"首行写的是 %s，但每边应为 1 到 %d",
	}
	ReadStatedNoRows = Code{
		"the header says %v, but no rows follow",
		"首行写的是 %v，但后面没有任何行",
	}
	ReadStatedOtherWidth = Code{
		"the header on line %d says %s, but row %d holds %s",
		"第 %d 行写的尺寸是 %s，但棋盘的第 %d 行有 %s",
	}
	ReadStatedFewRows = Code{
		"the header says %s, but the board has only %s",
		"首行写的是 %s，但棋盘只有 %s",
	}
	ReadStatedMoreRows = Code{
		"the header on line %d says %s, but there are more rows",
		"第 %d 行写的尺寸是 %s，但后面还有更多的行",
	}
	ReadStatedEitherWay = Code{
		"neither the header nor the tiles show which side is which",
		"从首行和方块都看不出哪个是列数、哪个是行数",
	}
	ReadStatedOtherTiles = Code{
		"the header on line %d says %s, but these are not the tiles of such a board",
		"第 %d 行写的尺寸是 %s，但这些不是这种棋盘的方块",
	}
	ReadCountDisagrees = Code{
		"the count says %s, but there are %d",
		"开头写的是 %s，实际有 %d 个",
	}
	ReadExpectedCount = Code{
		"expected the number of cases, not %s",
		"这里应是数据的组数，而不是 %s",
	}
	ReadEndsInBoard = Code{
		"the input ends after %d of a board's %d cells",
		"棋盘共 %[2]d 格，输入在第 %[1]d 格之后就结束了",
	}
	ReadNotTileRowOrBoard = Code{
		"%s is not a tile, a row or a whole %v board",
		"%s 既不是方块，也不是一行，也不是完整的 %v 棋盘",
	}
)

// Faults in tables and pairs.
var (
	ReadHeaderWithoutRows = Code{"the header %s has no rows under it", "表头 %s 下面没有任何行"}
	ReadOtherCellCount    = Code{
		"the header names %d cells, but the row holds %d",
		"表头有 %d 格，而这一行有 %d 格",
	}
	ReadSurplusFields = Code{
		"the row has %d fields under a header of %d, and can be read in more than one way: put quotes around the cell that holds %q",
		"这一行有 %d 个字段，表头只有 %d 个，因此有不止一种读法：请给含有 %q 的单元格加上引号",
	}
	ReadQuoteTakesRows = Code{
		"a quoted cell runs from this line to line %d, and takes in what look like other rows: remove its quote, or close it",
		"一个带引号的单元格从这一行延续到第 %d 行，其中有看起来像其他行的内容：请去掉这个引号，或把它补全",
	}
	ReadNoGoalAfter = Code{"the board has no goal after it", "这个棋盘后面没有目标"}
	ReadGoalFirst   = Code{
		"this board is called a goal, but a pair has its start first",
		"这个棋盘被称为目标，但每一对应当先写起始状态",
	}
)

// Notes on what was skipped.
var (
	AtLine               = Code{"line %d: %s", "第 %d 行：%s"}
	NoteTitle            = Code{"skipped the title %s", "跳过了标题 %s"}
	NoteHeader           = Code{"skipped the header %s", "跳过了表头 %s"}
	NoteHeaderMayBeBoard = Code{
		"skipped the header %s; if it is a board, part its tiles with single spaces",
		"跳过了表头 %s；如果它是棋盘，请用单个空格隔开方块",
	}
	NoteColumnNumbers       = Code{"skipped the numbers of the columns", "跳过了列号"}
	NoteRowNumbers          = Code{"skipped the numbers of the rows", "跳过了行号"}
	NoteColumnAndRowNumbers = Code{"skipped the numbers of the columns and rows", "跳过了列号和行号"}
	NoteComment             = Code{
		"%s is taken as a comment, not as a row",
		"%s 被当作注释，而不是棋盘的一行",
	}
	NoteOneColumn = Code{
		"%d tiles on a line each are taken as one column; a size would give them another shape",
		"每行一个的 %d 个方块被当作一列；指定尺寸可以得到别的形状",
	}
	NoteIDs        = Code{"each line's first number is taken as its id", "每行的第一个数被当作编号"}
	NoteIDsAndMore = Code{
		"each line's first number is taken as its id, and the numbers after its board are skipped",
		"每行的第一个数被当作编号，棋盘后面的数被跳过",
	}
	NoteCount      = Code{"%d is taken as the number of boards", "%d 被当作棋盘的个数"}
	NoteQuizLimits = Code{
		"these four numbers are taken as the DevQuiz's limits on moves, and are skipped",
		"这四个数被当作 DevQuiz 对步数的限制，已跳过",
	}
	NotePairsEnd = Code{
		"the boards after a fault are not read, since they cannot be paired with certainty",
		"出错处之后的棋盘没有读取，因为无法确定它们如何配对",
	}
)

// Faults in a list of moves.
var (
	MovesTooMany = Code{
		"the moves pass the limit of 67,108,864 steps, or 64 MiB of text",
		"走法超过了 67,108,864 步或 64 MiB 文本的上限",
	}
	MovesCountDisagrees = Code{
		"the count says %d, but it stands with %s",
		"写的步数是 %d，实际是 %s",
	}
	MovesTileTooLarge = Code{"%s is too large for a tile", "%s 太大，不是方块的编号"}
	MovesPrime        = Code{
		"%s is not a move: write the opposite letter rather than a prime",
		"%s 不是走法：请写相反方向的字母，不要用撇号",
	}
	MovesMixed = Code{
		"directions are mixed with numbers; a run length goes straight after its letter, as in R2D3",
		"方向和数字混在了一起；连走的步数要紧跟在字母后面，如 R2D3",
	}
	MovesNotAMove = Code{
		"%s is not a move: write U, D, L and R, their words, or tile numbers",
		"%s 不是走法：请写 U、D、L、R，上下左右，或方块的编号",
	}
	MovesRunLength = Code{
		"%s is not a move: a run is 1 to 255 tiles long",
		"%s 不是走法：一次连走 1 到 255 个方块",
	}
)

// A cell that may be cut short.
var (
	ReadQuoteNeverClosed = Code{
		"the quote that starts %s is never closed",
		"%s 开头的引号没有闭合",
	}
)
