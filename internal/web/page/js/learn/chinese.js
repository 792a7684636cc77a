// The Learn section's words in Chinese.

/** @type {typeof import("./english.js").english} */
export const chinese = {
  title: "同一个棋盘，不同的搜索方法",
  mine: "我的题目",
  examples: {
    lanqiao: "蓝桥杯的“九宫重排”给出任意的初态和终态，求两者之间的最少步数。",
    leetcode773: "力扣的“滑动谜题”只有两行三列，能到达的状态只有 360 个，哪种方法都很快。",
    luogu1379: "洛谷的“八数码难题”以螺旋排列为目标。同一个棋盘根本到不了常见的顺序目标。",
    hardest: "没有哪个 3×3 棋盘离顺序目标更远。广度优先搜索几乎要看遍全部 181,440 个状态。",
    mine: "来自“求解”栏目的起始状态和目标。离目标只有几步的棋盘最容易看清过程。",
  },
  views: { search: "单步演示", compare: "对比", cantor: "康托展开" },
  viewsLabel: "学习内容",
  running: "正在搜索…",

  methodLabel: "搜索方法",
  methods: {
    bfs: {
      name: "BFS",
      text: "先看一步能到的所有状态，再看两步的，依此类推，并用哈希表判重。最先到达目标的路径就是最短的。",
    },
    "cantor-bfs": {
      name: "康托展开 BFS",
      text: "与 BFS 相同，但用康托展开把状态变成它在全排列中的序号，于是判重只需一个二进制位。",
    },
    bidirectional: {
      name: "双向 BFS",
      text: "从起点和目标同时向外扩展，直到相遇。两次深度减半的搜索，远小于一次完整的搜索。",
    },
    dfs: { name: "DFS", text: "把 BFS 的队列换成栈，总是从最新的状态继续。它能找到解，但常常长达几千步。" },
    ids: {
      name: "迭代加深",
      text: "依次以 1、2、3 为深度上限做深度优先搜索。它能找到最短解，且只存一条路径，但重复劳动很多。",
    },
    ucs: {
      name: "一致代价",
      text: "每次取出已走步数 g 最小的状态。这里每步代价都是 1，所以它就是等目标出队才停的 BFS。",
    },
    astar: {
      name: "A*",
      text: "每次取出 f = g + h 最小的状态，即已走步数加估计步数。只要 h 从不偏高，答案就是最短的。",
    },
    idastar: {
      name: "IDA*",
      text: "给 f = g + h 设一个上限做深度优先搜索，失败就放宽上限。它会重复劳动，但只需保存一条路径。",
    },
    greedy: { name: "贪心", text: "只看 h，总是选看起来离目标最近的状态。速度很快，但不保证答案短。" },
  },
  heuristicLabel: "A*、IDA* 和贪心所用的估价函数 h",
  amongWalls: "这里方块的距离是绕过墙所需的最少步数，一行或一列遇到墙就断开。",
  heuristics: {
    misplaced: { name: "错位数", text: "不在目标位置上的方块数，空格不算。这些方块每个至少要动一次。" },
    manhattan: { name: "曼哈顿距离", text: "每个方块与目标位置相差的行数加列数，再求和。一步只能让一个方块走一格。" },
    "linear-conflict": {
      name: "线性冲突",
      text: "曼哈顿距离之外，每个必须先离开目标行或目标列、给别的方块让路再回来的方块另加 2。",
    },
  },

  controls: { first: "回到开头", back: "上一步", next: "下一步", last: "跳到结尾", play: "播放", pause: "暂停" },
  stepLabel: "搜索的步骤",
  tooLargeToStep: (most) => `这种搜索只能在不超过 ${most} 格的棋盘上演示。请选上面的例题，或在“求解”中换一个小棋盘。`,
  notPlain: "只有目标指定了每个方块的位置、且方块互不相同时才能演示。请选上面的例题。",
  opening(method) {
    if (method === "bidirectional") return "一个队列里是起点，另一个队列里是目标。每一步扩展一个状态。";
    if (method === "ids" || method === "idastar") return "路径上只有起点。每一步扩展一个状态。";
    return `${method === "dfs" ? "栈" : "队列"}和已访问集合里只有起点。每一步扩展一个状态。`;
  },
  expanded(method, { g, h, bound, fromGoal, taken, of }) {
    const sum = `f = g + h = ${g} + ${h} = ${g + h}`.replaceAll(" ", "\u00a0");
    const front = `取出队首，它距起点 ${g} 步。`;
    const first = {
      bfs: front,
      "cantor-bfs": front,
      bidirectional: `取出${fromGoal ? "目标" : "起点"}一侧的队首，它距这一端 ${g} 步。`,
      dfs: `取出栈顶，它距起点 ${g} 步。`,
      ids: `${g === 0 ? "开始新的一轮，" : "本轮"}深度上限为 ${bound}：这个状态的深度是 ${g}。`,
      ucs: `取出已走步数最少的状态：g = ${g}。`,
      astar: `取出 f 最小的状态：${sum}。`,
      idastar: `${g === 0 ? "开始新的一轮，" : "本轮"}上限为 ${bound}：${sum}。`,
      greedy: `取出估价最小的状态：h = ${h}。`,
    }[method];
    const outcome = method === "ids" || method === "idastar" ? "可以继续深入" : method === "dfs" ? "入栈" : "入队";
    return `${first}它的 ${of} 个相邻状态中，有 ${taken} 个${outcome}。`;
  },
  solved(method, moves, expansions) {
    const promise = method === "dfs" || method === "greedy" ? "这种搜索不保证它最短。" : "没有更短的解。";
    return `扩展 ${expansions} 个状态后${method === "bidirectional" ? "两侧相遇" : "到达目标"}：得到 ${moves} 步的解。${promise}`;
  },
  cutShort: (steps) => `搜索还在继续，但这里只演示前 ${steps} 步。总数请看“对比”。`,
  fates: {
    new: "新状态",
    shorter: "路径更短",
    seen: "已访问",
    back: "回头路",
    cut: "剪枝",
    untried: "未尝试",
    goal: "目标",
    met: "相遇",
  },
  states: {
    current: "当前",
    waiting: "等待扩展",
    "waiting-at-goal": "等待扩展（目标一侧）",
    expanded: "已扩展",
    cut: "剪枝",
    path: "解",
  },
  queue: (method) =>
    method === "dfs" ? "栈（栈顶在前）" : method.endsWith("bfs") ? "队列（队首在前）" : "优先队列（最优的在前）",
  frontiers: ["起点一侧的队列", "目标一侧的队列"],
  visited: (method) => (method === "cantor-bfs" ? "已访问集合：每个序号一位" : "已访问集合（最新的在前）"),
  path: "当前路径（最深的在前），只存这些",
  more: (count) => `还有 ${count} 个`,
  tree: "搜索树",
  treeLabel: (count) => `搜索树，共 ${count} 个状态`,

  fromStart: "双向：从起点",
  fromGoal: "双向：从目标",
  chartTitle: "每层的状态数",
  chartHelp:
    "每条横线是下面一条的十倍。从目标出发的搜索自右向左画，与另一半相遇。BFS 统计发现的状态；其余统计扩展的状态，重复访问时重复计数。",
  chartFigures: "显示数据",
  statesAxis: "状态数",
  depth: "距起点的步数",
  point: (name, depth, states) => `${name}：第 ${depth} 层有 ${states} 个状态`,
  runsTitle: "各种搜索的开销",
  runsHelp:
    "“扩展”是尝试过其相邻状态的状态数，“存储”是内存中同时保存的最多状态数。上方的开关用来选择 A*、IDA* 和贪心的估价函数。每种搜索限时一秒，题目较难时有的会放弃。",
  runColumns: ["方法", "步数", "扩展", "存储", "用时"],
  shortest: "最短",
  alsoShortest: "恰好也最短",
  longerBy: (moves) => `多 ${moves} 步`,
  notProven: "未证明",
  gaveUp: "已放弃",
  cannotStart: "规模太大",

  cantor: {
    rankTitle: "康托展开：从棋盘到序号",
    rankText: "把棋盘逐行读成一个排列，空格记作 0。它的序号，就是按字典序排在它前面的排列个数。",
    permutation: "排列",
    useBoard: "使用当前棋盘",
    notNumbers: "请输入用空格或逗号分隔的整数，或一串连写的数字。",
    wrongCount: (most) => `请输入 2 到 ${most} 个数。`,
    repeated: (item) => `${item} 出现了两次，这不是一个排列。`,
    rankOpening: "依次看每个数，数一数它后面有几个比它小的。",
    ranked: (item, smaller, places, term) =>
      smaller.length === 0
        ? `${item} 后面没有更小的数，所以加 0。`
        : `${item} 后面有 ${smaller.length} 个更小的数：${smaller.join("、")}。把其中任何一个放在这里，其余 ${places} 个随意排列，都排在前面：${smaller.length} × ${places}! = ${term}。`,
    rankIs: (terms, rank) => `序号是 ${rank}：${terms.join(" + ")}。`,
    rankColumns: ["数", "更小的 × 排列数", "加上", "累计"],
    unrankTitle: "逆康托展开：从序号到棋盘",
    unrankText: "依次除以各个阶乘。商是几，就跳过几个还没用过的数。",
    rank: "序号",
    outOfRange: (most) => `请输入 0 到 ${most} 之间的整数。`,
    unrankOpening: "所有的数都还没用过，从小到大排好。",
    unranked: (left, places, digit, remainder, item) =>
      `${left} ÷ ${places}! 得 ${digit}，余 ${remainder}。跳过 ${digit} 个没用过的数，取 ${item}。`,
    permutationIs: (rank, items) => `序号 ${rank} 对应 ${items.join(" ")}。`,
    unrankColumns: ["除法", "跳过", "余数", "取出"],
    memoryTitle: "判重所需的内存",
    hashSet: "哈希表",
    hashReckoning: (positions, bytes) =>
      `可到达的状态有 ${positions} 个，每个 ${bytes} 字节：每格 2 字节，表本身 12 字节。`,
    bitSet: "每个序号一位",
    bitReckoning: (cells, orders) => `${cells}! = ${orders} 位，没有空隙，也没有冲突。`,
    saving: (times, cells) =>
      `要访问 ${cells} 格的全部状态，哈希表所需的内存是它的 ${times} 倍。${cells > 13 ? "到了这个规模两者都放不下，所以要用 IDA*。" : "只有搜索到的状态很少时，哈希表才更省。"}`,
  },
};
