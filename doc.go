// Package taquin solves sliding-tile puzzles: the 8-puzzle, the 15-puzzle and
// any other rectangle up to 256x256, from any start to any goal.
//
//	board, err := taquin.ParseBoard("1 2 3/4 5 6/0 7 8")
//	...
//	result, err := taquin.Solve(ctx, board, taquin.Options{})
//	...
//	fmt.Println(result.Moves, result.Optimal) // RR true
//
// # Boards and moves
//
// A [Board] is an immutable position, in which tile 0 is the blank, and any cell
// may be a [Wall]. Sizes are columns first. A [Goal] is a standard [Layout] or any board. A [Move] names
// the way that the blank travels; [Moves.Opposite] gives the way the tiles do.
//
// # Solving
//
// [Solve] returns the fewest moves where it can prove them, and otherwise the
// best that it finds in [Options.Time], with a proven lower bound. Every answer
// is replayed before it is returned. For many boards, [Open] a [Solver]: it
// keeps the tables that it builds, and can cache them on disk.
//
// [Check] says whether a board is solvable, [Verify] replays someone's moves,
// [Shorten] improves on them, and a [Scrambler] deals random boards.
//
// # Errors
//
// Test errors with [errors.Is]. With [ErrLimit] or the context's error, the
// [Result] still holds the best answer so far. The package never prints, exits
// or panics on input, and writes to disk only in [Config.CacheDir].
//
// # Compatibility
//
// Later releases may add fields to any struct, so name the fields in literals.
// A new option's zero value keeps the earlier behaviour. Proven lengths, the
// answers to [Options.Order] and a seed's uniform boards never change. The
// wording of errors, the statistics and the choice among solutions may.
package taquin
