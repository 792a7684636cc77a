package schema

import (
	"maps"
	"slices"

	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/stages"
)

// answers returns every object that an answer may hold, each after those that it refers to.
func answers() []object {
	return []object{
		secondBoard(), stage(), shortcut(), coachedMove(), answer().echoing(), progress().echoing(),
		verdict().echoing(), verified().echoing(), reading(), way(), echoedOptions(), hint().echoing(),
		scramble(), dealtBoard(), dealtBoards(), solveReview(), stageMeans(), solveGroup(), summary(),
		errorLine().echoing(), solveReviews(), solvesProgress(), health(),
	}
}

func metric() valueType { return oneOf("single", "multi") }

const (
	lowerBoundDoc = "Proven: no solution is shorter."
	blankMovesDoc = "U, D, L or R for each step of the blank, whatever the metric."
	secondsDoc    = "Wall time of the search, without loading or building tables."
)

func answer() object {
	return object{
		name: "OutputLine", typeScript: "Answer", python: "Answer", isLine: true, mayFail: true,
		doc: "What solve or shorten found: one line of their --json.",
		fields: []field{
			id(),
			always("status", oneOf(wire.Solved, wire.Unsolvable, wire.Stopped),
				`"stopped" means that a limit came before the answer asked for. The best moves so far are then included.`),
			always("board", boardText(), ""),
			always("goal", boardText(), ""),
			always("solvable", boolean(), "Whether the goal can be reached."),
			maybe("metric", metric(), ""),
			maybe("length", whole().with("minimum", -1),
				"Moves in the metric; -1 if unsolvable; absent if stopped before any solution."),
			maybe("optimal", boolean(), "Whether the length is proven to be the least."),
			maybe("lower_bound", count(), lowerBoundDoc),
			maybe("blank_moves", letters(), blankMovesDoc),
			maybe("algorithm", text(), "The method that found the moves."),
			maybe("nodes", large(), "Positions expanded."),
			maybe("seconds", seconds(), secondsDoc),
			maybe("reason", text(), "Why it is unsolvable or stopped."),
			maybe("solutions", listOf(letters()), "With the option all: the shortest solutions."),
			maybe("truncated", boolean(), "With the option all: whether there may be more."),
			maybe("steps", listOf(boardText()), "With the option steps: each board on the way, unless they are too many."),
			maybe("peak_states", large(), "With the option stats: the most positions held at once."),
			maybe("tables", listOf(text()), "With the option stats: the tables used."),
			maybe("stages", listOf(stage().ref()), "With the option stages. Their lengths add up to length."),
			maybe("shortest_length", count(), "With the option stages: the fewest moves found without them."),
			maybe("given_length", count(), "From shorten: the length of the moves given."),
			maybe("given_seconds", seconds(), "From shorten, for a replay with times: how long the player took."),
			maybe("shortcuts", listOf(shortcut().ref()), "From shorten: where the moves given can be cut short."),
			maybe("coach", listOf(coachedMove().ref()), "From shorten: one for each move given."),
			maybe("given_stages", listOf(stage().ref()), "From shorten: the stages of the moves given."),
		},
	}
}

func stage() object {
	return object{
		name: "Stage", typeScript: "Stage", python: "Stage",
		doc: "A part of a solution that finishes a part of the board.",
		fields: append(stageLabel(),
			always("goal", boardText(), "A partial goal, with all that is in place by its end."),
			always("length", count(), ""),
			always("optimal", boolean(), "Whether length, or in given_stages fewest, is proven the least."),
			maybe("blank_moves", letters(), "In stages: its moves."),
			maybe("fewest", count(), "In given_stages: the fewest moves found for it."),
			maybe("given_seconds", seconds(), "In given_stages, for a replay with times: how long it took."),
		),
	}
}

// stageLabel returns the keys that say which stage is meant.
func stageLabel() []field {
	return []field{
		always("name", text(), "For people."),
		always("rows", listOf(whole()), "The rows that it finishes, from 1."),
		always("columns", listOf(whole()), "The columns that it finishes, from 1."),
		maybe("part", oneOf(slices.Sorted(maps.Keys(stages.Parts))...), "What a stage without lines works on."),
		maybe("area", tupleOf(4, whole()), "A half or a quarter: its first row and column, and its last, from 1."),
		maybe("gathers", boolean(), "Whether it only brings the area's tiles into it, in any order."),
	}
}

func shortcut() object {
	return object{
		name: "Shortcut", typeScript: "Shortcut", python: "Shortcut",
		doc:    "The steps from first to last, counted from 1, could be blank_moves.",
		fields: []field{always("first", whole(), ""), always("last", whole(), ""), always("blank_moves", letters(), "")},
	}
}

func coachedMove() object {
	return object{
		name: "CoachedMove", typeScript: "CoachedMove", python: "CoachedMove", doc: "The verdict on one move.",
		fields: []field{
			always("left", count(), "The distance to the goal before the move."),
			always("exact", boolean(), "Whether left is proven, or an estimate."),
			maybe("lost", count(), "The moves that it wasted, if any."),
			maybe("better", letters(), "With lost: a better move, or nothing if the goal had been reached."),
			maybe("better_line", letters(),
				"With lost and the option better_lines: a whole way from before the move, shorter than the player's."),
		},
	}
}

func progress() object {
	return object{
		name: "Progress", typeScript: "Progress", doc: "The bounds so far.",
		fields: []field{
			id(),
			always("status", oneOf("searching"), ""),
			always("lower_bound", count(), lowerBoundDoc),
			maybe("length", count(), "Of the best solution so far, if there is one."),
			maybe("blank_moves", letters(), "The best solution so far. Over HTTP it comes only when it is new."),
			always("seconds", seconds(), secondsDoc),
		},
	}
}

func verdict() object {
	return object{
		name: "Verdict", typeScript: "Verdict", python: "Verdict", isLine: true, truth: "solvable",
		doc: "Whether a board can reach its goal: one line of check --json.",
		fields: []field{
			id(),
			always("status", oneOf("solvable", wire.Unsolvable), ""),
			always("board", boardText(), ""),
			always("goal", boardText(), ""),
			always("solvable", boolean(), ""),
			always("reason", text(), "Why, in words."),
			always("inversions", large(), "Pairs of tiles out of the goal's order."),
			always("blank_rows", whole(), "Rows between the blank and its place in the goal."),
			always("reachable", listOf(oneOf("last", "first", "snail")), "The standard goals that it can reach."),
			maybe("swap", tupleOf(2, whole()), "Two tiles whose exchange makes the board solvable."),
		},
	}
}

func verified() object {
	return object{
		name: "Verified", typeScript: "Verified", python: "Verification", isLine: true, truth: "valid",
		doc: "What came of replaying moves: one line of verify --json.",
		fields: []field{
			id(),
			always("status", oneOf("valid", "invalid", wire.Stopped), `"stopped" goes with the verdict "unproven".`),
			always("verdict", oneOf("correct", "unproven", "not_shortest", "misses_goal", "illegal_move"), ""),
			always("board", boardText(), ""),
			always("goal", boardText(), ""),
			always("valid", boolean(), `Whether the verdict is "correct".`),
			always("metric", metric(), ""),
			always("notation", notationsRead(), "What the moves were read as."),
			always("length", whole().with("minimum", -1), `Of the legal moves; -1 for the answer "unsolvable".`),
			maybe("optimal", boolean(), "With the option optimal: whether they are proven the fewest."),
			maybe("lower_bound", count(), "With the option optimal: no solution is shorter."),
			maybe("shortest", count(), "The fewest moves, if that was proven."),
			maybe("reached", boardText(), "The board after the legal moves, if they are not valid."),
			maybe("reason", text(), "Why they are not valid."),
			maybe("illegal_move", whole().with("minimum", 1), "The first illegal move, from 1."),
			maybe("valid_in", oneOf("blank", "tile"), "The other notation, if the letters solve the board in that."),
		},
	}
}

// reading has no name in the OpenAPI file, as only the page and the packages read images.
func reading() object {
	return object{
		typeScript: "Reading", python: "Reading", isLine: true, doc: "The board in a picture: one line of read --json.",
		fields: append([]field{
			always("board", boardText(), ""),
			always("unsure", listOf(whole()), "The doubtful cells, from 1 in reading order."),
			maybe("goal", boardText(), "For picture tiles, or a toy with a pocket: pass it to solve."),
			always("picture", boolean(), "Whether the tiles are parts of a picture."),
			always("corners", listOf(tupleOf(2, number())), "Clockwise from the top left, as fractions of the image."),
		}, sighting()[1:]...),
	}
}

// sighting returns the keys of a reading that the answer to it repeats. The first is "unsure".
func sighting() []field {
	doubts := oneOf("cropped", "larger", "size", "blank", "two_boards")
	return []field{
		maybe("unsure", listOf(whole()).orNull(), "For a board from a picture: the doubtful cells, from 1."),
		maybe("unsure_grid", doubts, "For a board from a picture: what is in doubt about it as a whole."),
		maybe("second", secondBoard().ref(), ""),
		maybe("moves_before", letters(), "For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket."),
		maybe("moves_after", letters(), "Likewise, after it."),
	}
}

func secondBoard() object {
	return object{
		name: "SecondBoard", typeScript: "SecondBoard", python: "SecondBoard",
		doc: "Another board in the same picture, which may be the goal.",
		fields: []field{
			always("board", boardText(), ""),
			maybe("unsure", listOf(whole()), "Its doubtful cells."),
			maybe("corners", listOf(tupleOf(2, number())), ""),
		},
	}
}

// echoing returns the object with the keys that it repeats from its request.
func (o object) echoing() object {
	o.fields = slices.Concat(o.fields, sighting())
	return o
}

func way() object {
	return object{
		name: "Way", typeScript: "Way", python: "Way", doc: "All that a plan knows of its position.",
		fields: []field{
			always("blank_moves", letters(), "The best way known to the goal."),
			maybe("lower_bound", count().orNull(), "No solution is shorter. In a request it is taken on trust."),
			maybe("settled", boolean().orNull(), "Whether no move has left the way since it was last searched for."),
		},
	}
}

func echoedOptions() object {
	return object{
		name: "KeptOptions", typeScript: "KeptOptions", python: "KeptOptions",
		doc:    "The options that an answer needs in order to serve as an input line.",
		fields: []field{maybe("metric", metric(), ""), maybe("stages", oneOf(stages.Names...), "")},
	}
}

func hint() object {
	return object{
		name: "Hint", typeScript: "Hint", python: "Hint", isLine: true,
		doc: "The next move of a plan: one line of plan --json. It is also the next request.",
		fields: []field{
			id(),
			always("status", oneOf(wire.Solved), ""),
			always("board", boardText(), "The present position."),
			always("goal", boardText(), ""),
			always("solvable", boolean(), ""),
			always("metric", metric(), ""),
			always("tiles", listOf(listOf(either(whole(), oneOf("=")))), `The present position as rows. The blank is 0, and a wall is "=".`),
			always("played", letters(), "The moves that the request made, as steps of the blank."),
			always("tile", count(), "The tile to push; in the multi-tile metric, the farthest that moves. 0 at the goal."),
			always("move", letters(), "The same move as steps of the blank."),
			always("left", count(), "The plan's moves, this one included. It is 0 at the goal."),
			always("exact", boolean(), "Whether left is proven to be the fewest."),
			always("plan", way().ref(), ""),
			maybe("options", echoedOptions().ref(), ""),
			maybe("stages", listOf(stage().ref()), "With the option stages: those of the plan's own moves."),
		},
	}
}

// dealtFields are the keys of a board that was dealt, apart from the board itself.
func dealtFields() []field {
	return []field{
		always("goal", boardText(), ""),
		maybe("shortest", count(), "The proven length, if one was asked for."),
		maybe("uniform", boolean(), "With shortest: whether every board of that length was as likely."),
		maybe("solvable", boolean(), "False, if an unsolvable board was asked for."),
		maybe("options", echoedOptions().ref(), ""),
	}
}

func dealStatus() []field {
	return []field{
		always("status", oneOf("ok", wire.Stopped), `"stopped" if a board of the length was not found in time.`),
		always("seed", large(), "The seed used. One that was picked at random is below 2^53."),
		maybe("reason", text(), "Why it stopped."),
	}
}

func scramble() object {
	return object{
		name: "Scramble", typeScript: "Scramble", doc: "A dealt board. It is also an input line.",
		fields: slices.Concat(dealStatus(), []field{maybe("board", boardText(), "")}, dealtFields()),
	}
}

func dealtBoard() object {
	return object{
		name: "DealtBoard", typeScript: "DealtBoard", python: "Scramble", isLine: true,
		doc:    "One line of scramble --json. It is also an input line.",
		fields: append([]field{always("id", whole(), "Counted from 1."), always("board", boardText(), "")}, dealtFields()...),
	}
}

func dealtBoards() object {
	boards := always("boards", listOf(dealtBoard().ref()), "With a range of lengths, the easiest come first.")
	return object{name: "Scrambles", doc: "Several dealt boards.", fields: append(dealStatus(), boards)}
}

func solveReview() object {
	return object{
		name: "SolveReview", typeScript: "SolveReview", python: "SolveReview", isLine: true, mayFail: true,
		doc: "The review of one of many solves.",
		fields: []field{
			id(),
			always("status", oneOf(wire.Solved, wire.Stopped), ""),
			maybe("line", whole(), "Where it stands in the text, from 1."),
			always("board", boardText(), ""),
			always("goal", boardText(), ""),
			always("metric", metric(), ""),
			always("notation", notationsRead(), "What the moves were read as."),
			always("given_moves", letters(), "The player's moves, as steps of the blank."),
			always("given_length", count(), ""),
			maybe("given_seconds", seconds(), "For a replay with times: how long the player took."),
			always("length", count(), "The fewest moves found."),
			always("optimal", boolean(), "Whether length is proven to be the least."),
			always("lost", count(), "given_length less length."),
			always("blank_moves", letters(), "The shortest solution found."),
			always("given_stages", listOf(stage().ref()), "The splits. It is empty if the board has no stages."),
			maybe("reason", text(), "Why it stopped."),
		},
	}
}

func stageMeans() object {
	return object{
		name: "StageMeans", typeScript: "StageMeans", python: "StageMeans", doc: "One stage, as means over a group's solves.",
		fields: append(stageLabel(),
			always("length", number(), "The player's moves."),
			always("fewest", number(), "The fewest found."),
			always("lost", number(), "length less fewest."),
			maybe("given_seconds", seconds(), "Over the solves that have times."),
		),
	}
}

func solveGroup() object {
	return object{
		name: "SolveGroup", typeScript: "SolveGroup", python: "SolveGroup",
		doc: "The means over the solves of one size, metric and staging.",
		fields: []field{
			always("size", text(), "Columns x rows."),
			always("metric", metric(), ""),
			always("solves", count(), ""),
			always("given_length", number(), "The player's moves."),
			always("length", number(), "The fewest found."),
			always("lost", number(), "given_length less length."),
			always("timed", count(), "How many of the solves have times."),
			maybe("given_seconds", seconds(), "Over those."),
			always("stages", listOf(stageMeans().ref()), ""),
			maybe("most_lost", count(), "The index of the stage that loses the most moves, if any loses."),
			maybe("slowest", count(), "The index of the stage that takes longest, if there are times."),
		},
	}
}

func summary() object {
	return object{
		name: "Summary", typeScript: "Summary", python: "Summary", isLine: true, doc: "What many solves have in common.",
		fields: []field{
			always("status", oneOf("summary"), ""),
			always("solves", count(), "Those that were reviewed."),
			always("unread", count(), "Those that have an error in place of a review."),
			always("groups", listOf(solveGroup().ref()), "In the order in which they first appear."),
		},
	}
}

func solveReviews() object {
	return object{
		name: "SolveReviews", typeScript: "SolveReviews", doc: "The reviews of many solves.",
		fields: []field{
			always("status", oneOf("ok", wire.Stopped), `"stopped" if the server's time ran out before the last.`),
			always("reviews", listOf(either(solveReview().ref(), errorLine().ref())), "In the order of the text."),
			always("summary", summary().ref(), ""),
			maybe("reason", text(), "Why it stopped."),
		},
	}
}

func solvesProgress() object {
	return object{
		name: "SolvesProgress", typeScript: "SolvesProgress", doc: "How many of the solves have been reviewed.",
		fields: []field{always("status", oneOf("searching"), ""), always("done", count(), ""), always("count", count(), "")},
	}
}

func health() object {
	return object{
		name: "Health", doc: "The load and the limits.",
		fields: []field{
			always("status", oneOf("ok"), ""),
			always("searches", count(), "Searches now running, apart from those on boards of up to 9 cells."),
			always("max_searches", count(), "The most such searches at once."),
			always("max_cells", count(), "The largest board."),
			always("max_seconds", seconds(), "The longest search."),
			always("max_body", count(), "The longest body, in bytes."),
		},
	}
}

func errorLine() object {
	codes := oneOf(
		wire.BadJSON, wire.BadBoard, wire.BadOption, wire.BadMoves, wire.Unsure,
		"too_large", "busy", "forbidden", "not_found", "bad_method", wire.Internal,
	)
	return object{
		name: "Error", typeScript: "ErrorLine", doc: "An error line.",
		fields: []field{
			id(),
			always("status", oneOf(wire.Failed), ""),
			always("code", codes, "The kind of error."),
			maybe("line", whole(), "Among many solves: where it stands in the text, from 1."),
			maybe("reading", boardText(), `With the code "unsure": the board as it was read.`),
			always("error", text(), "The cause, in words."),
		},
	}
}
