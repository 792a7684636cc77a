package schema

import (
	"slices"

	"github.com/taquin/taquin/internal/format/wire"
)

// The values that several objects share. values describes them.
func id() field            { return maybe("id", named("Id", "unknown", "Any"), "") }
func boardText() valueType { return named("BoardText", "string", "str") }
func boardInput() field    { return always("board", named("BoardInput", "Board", "Board"), "") }

func goalInput() field {
	return maybe("goal", named("GoalInput", "Goal", "Board"), goalDoc)
}

const goalDoc = `"last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile.`

// values returns the schemas of the OpenAPI file that are not objects.
func values() members {
	anyObject, anyList := valueType{openAPI: members{{"type", "object"}}}, listOf(valueType{})
	cells, board := named("Cells", "", ""), boardInput().of
	describe := func(of valueType, doc string) members { return of.openAPI.and("description", doc) }
	return members{
		{"Id", describe(either(text(), number(), boolean(), anyObject, anyList).orNull(),
			"Any JSON value. The answer echoes it.")},
		{"BoardText", describe(text().with("pattern", "^[0-9?= /]+$").with("example", "1 2 3/4 5 6/7 0 8"),
			`Rows split by "/", with 0 for the blank and = for a wall. In a partial goal, ? is any tile.`)},
		{"Cells", describe(listOf(either(whole(), text()).orNull()),
			`Numbers. The blank is 0, null, or a sign such as "x". A wall is "=".`)},
		{"BoardInput", describe(either(text(), listOf(cells), cells),
			"A board as text in any form that the commands read, as rows of numbers, or as a flat list. "+
				"It is never taken for a file's name.")},
		{"GoalInput", describe(either(text(), board).orNull(), goalDoc)},
	}
}

func lineOptions() object {
	fields := optionFields(wire.Options, wire.AnyOperation)
	return object{name: "Options", doc: "Spelled as the commands' flags.", fields: fields, closed: true}
}

func options() field { return maybe("options", named("Options", "", ""), "") }

func moves() valueType { return either(text(), listOf(either(whole(), text()))) }

func notationInput(doc string) field {
	return maybe("notation", notations().orNull(), doc)
}

func notations() valueType { return oneOf(string(wire.Blank), string(wire.Tile), string(wire.Numbers)) }

// notationsRead adds those in which moves are read, but never written.
func notationsRead() valueType {
	return oneOf(string(wire.Blank), string(wire.Tile), string(wire.Numbers), string(wire.Cells), string(wire.Boards))
}

const notationDoc = "Whether letters follow the blank (the default) or the tile. Numbers are always tiles to push."

func inputLine() object {
	return object{
		name:   "InputLine",
		doc:    "One line of the commands' JSON Lines input. Other top-level keys are ignored.",
		fields: []field{id(), boardInput(), goalInput(), options()},
	}
}

func submission() object {
	return object{
		name: "Submission", doc: "An input line with someone's moves. It may be 4 MiB long.",
		fields: []field{
			id(), boardInput(), goalInput(),
			always("moves", moves(),
				`Letters, run lengths, words, or the tiles to push. For verify, "unsolvable" says that there are none.`),
			notationInput(notationDoc), options(),
		},
	}
}

func playedSolve() object {
	return object{
		name: "PlayedSolve", doc: "A solution to review. Without a board, it is of the board that its letters solve.",
		fields: []field{
			id(), maybe("board", boardInput().of, ""), goalInput(),
			always("moves", moves(), "Letters, run lengths, words, the tiles to push, or a slidysim replay link."),
			notationInput(playedNotationDoc), options(),
		},
	}
}

const playedNotationDoc = "Whether letters follow the blank or the tile. By default they follow the blank or, " +
	"without a board or among many solves, whichever fits."

func planOrder() object {
	return object{
		name: "PlanOrder", doc: "An input line with the state of a game. The server keeps nothing between requests.",
		fields: []field{
			id(), boardInput(), goalInput(), options(),
			maybe("plan", way().inline().orNull(), "A way from board, as the last answer gave it. Any solution will do."),
			maybe("moves", moves().orNull(), "What has been played on board since: the blank's letters, or tiles."),
			maybe("offer", way().inline().orNull(), "Another way, from the position after moves. The shorter is kept."),
			maybe("search", oneOf(wire.Searches...).orNull(),
				"auto (the default) searches only if a move has left the plan. With no plan there is always a search."),
		},
	}
}

func solvesOrder() object {
	return object{
		name: "Solves", doc: "Many solves. The body may be 4 MiB long.",
		fields: []field{
			always("solves", text(),
				"A solve a line: its moves, a board and its moves, a slidysim replay link, or an input line. Or a table."),
			goalInput(), notationInput(playedNotationDoc), options(),
		},
	}
}

func scrambleOrder(name string, operation wire.Operation) object {
	fields := append(optionFields(wire.DealOptions, operation), goalInput())
	return object{name: name, doc: "What to deal.", fields: fields, closed: true}
}

// callOptions returns the options of each function of the packages.
func callOptions() []object {
	of := func(typeScript, python string, operation wire.Operation, more ...field) object {
		fields := append([]field{goalInput()}, optionFields(wire.Options, operation)...)
		return object{typeScript: typeScript, python: python, fields: append(fields, more...)}
	}
	dealing := func(name string, operation wire.Operation) object {
		o := object{typeScript: name, fields: []field{goalInput()}}
		for _, option := range optionFields(wire.DealOptions, operation) {
			if option.name != "count" { // the functions take it as an argument
				o.fields = append(o.fields, option)
			}
		}
		return o
	}
	scramble, many := dealing("ScrambleOptions", wire.Dealing), dealing("ScrambleManyOptions", wire.DealingMany)
	// Python has one set for both functions, which take the size as an argument.
	python := object{python: "ScrambleOptions"}
	python.fields = slices.DeleteFunc(slices.Clone(many.fields), func(f field) bool { return f.name == "size" })
	return []object{
		of("CheckOptions", "PuzzleOptions", wire.Checking),
		of("SolveOptions", "SolveOptions", wire.Solving),
		of("VerifyOptions", "VerifyOptions", wire.Verifying, notationInput(notationDoc)),
		of("ShortenOptions", "ShortenOptions", wire.Shortening, notationInput(playedNotationDoc)),
		of("PlanOptions", "PlanOptions", wire.Planning),
		scramble, many, python,
	}
}
