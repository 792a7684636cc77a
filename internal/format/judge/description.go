package judge

import (
	"cmp"
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/pelletier/go-toml/v2"

	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/solve"
)

// The limits on a description. Within them every case is answered and proven quickly.
const (
	MaxCount     = 1_000_000
	maxSide      = 8
	maxLongest   = 60
	maxSwapCells = 12

	// maxCounted is the most positions, a little over those of 3x3, of which the hardest are found by
	// counting them all. A problem with more needs Longest, which defaults to defaultLongest.
	maxCounted = 200_000
	// leastWalledCells is the fewest cells that the blank must be able to reach between walls.
	leastWalledCells = 4
	defaultLongest   = 30
)

// description is a problem's file. The table in docs/problems.md explains each key.
type description struct {
	Title   string   `toml:"title"`
	TitleZH string   `toml:"title_zh"`
	Aliases []string `toml:"aliases"`
	Size    string   `toml:"size"`
	Goal    string   `toml:"goal"`
	Input   struct {
		Board     string   `toml:"board"`
		Blank     string   `toml:"blank"`
		Wall      string   `toml:"wall"`
		Tiles     string   `toml:"tiles"`
		Header    string   `toml:"header"`
		Cases     string   `toml:"cases"`
		Gap       bool     `toml:"gap"`
		Arguments []string `toml:"arguments"`
		Harness   string   `toml:"harness"`
		Main      string   `toml:"main"`
	} `toml:"input"`
	Output struct {
		Format     string   `toml:"format"`
		Unsolvable any      `toml:"unsolvable"` // one text or several
		Accept     string   `toml:"accept"`
		MostMoves  int      `toml:"most_moves"`
		Moves      []string `toml:"moves"`
		Separator  string   `toml:"separator"`
		Gap        bool     `toml:"gap"`
		Loose      bool     `toml:"loose"`
		File       string   `toml:"file"`
	} `toml:"output"`
	Key   Key `toml:"key"`
	Cases struct {
		Count    int      `toml:"count"`
		Seed     uint64   `toml:"seed"`
		Longest  int      `toml:"longest"`
		Solvable bool     `toml:"solvable"`
		Samples  []string `toml:"samples"`
		Edges    []string `toml:"edges"`
		Sides    []int    `toml:"sides"`
	} `toml:"cases"`
	Weights map[Kind]float64 `toml:"weights"`
	Limits  struct {
		Time   string `toml:"time"`
		Memory string `toml:"memory"`
	} `toml:"limits"`
}

func defaultDescription() *description {
	d := &description{Goal: "last", Weights: map[Kind]float64{}}
	d.Input.Board, d.Input.Blank, d.Input.Cases = "rows", "0", "one"
	d.Output.Format, d.Output.Accept = "{length}", "shortest"
	d.Cases.Count, d.Cases.Seed = 60, 1
	d.Limits.Time, d.Limits.Memory = "5s", "1GiB"
	return d
}

// Parse reads the description of a problem. Its error names the key or the line at fault.
func Parse(name, text string) (*Problem, error) {
	problem, err := parse(name, text)
	if err != nil {
		return nil, err
	}
	return problem, problem.checkInputs()
}

func parse(name, text string) (*Problem, error) {
	d := defaultDescription()
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(d); err != nil {
		return nil, explainTOML(err)
	}
	p := &Problem{Name: name, Description: text, title: d.Title, chineseTitle: d.TitleZH, aliases: d.Aliases}
	for _, step := range []func(*description) error{
		p.setPuzzle, p.setInput, p.setOutput, p.setKey, p.setCases, p.setRuns,
	} {
		if err := step(d); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func explainTOML(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return message.ProblemUnknownKey.With(line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		detail := strings.TrimPrefix(malformed.Error(), "toml: ")
		if strings.HasPrefix(detail, "cannot decode") { // the rest names Go's types
			return message.ProblemWrongType.With(line)
		}
		return message.ProblemNotTOML.With(line, detail)
	}
	return err
}

// badKey puts the name of a key before what is wrong with its value.
func badKey(key string, cause error) error { return message.Because.With(key, message.OfError(cause)) }

func checkChoice[T ~string](key string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	var names []message.Verbatim
	for _, choice := range choices {
		names = append(names, message.Verbatim(choice))
	}
	return badKey(key, message.ProblemNotAChoice.With(notation.Quote(string(value)),
		message.Join(&message.Comma, names...)))
}

func checkRange(key string, value, least, most int) error {
	if value < least || value > most {
		return badKey(key, message.ProblemOutOfRange.With(value, least, most))
	}
	return nil
}

func (p *Problem) setPuzzle(d *description) (err error) {
	if d.Size != "" {
		if p.Shape, err = notation.ParseSize(d.Size); err != nil {
			return badKey("size", err)
		}
	}
	p.Paired, p.Swap = d.Goal == "given", d.Goal == "swap"
	if !p.Paired && !p.Swap {
		if p.goal, err = wire.ParseGoal(d.Goal, notation.Options{Size: p.Shape}); err != nil {
			return badKey("goal", err)
		}
	}
	p.Shape = cmp.Or(p.Shape, p.goal.Shape(), grid.Shape{W: 3, H: 3})
	if err := cmp.Or(checkRange("size", p.Shape.W, 2, maxSide), checkRange("size", p.Shape.H, 2, maxSide)); err != nil {
		return err
	}
	goal, err := p.Goal(p.Shape)
	if err = cmp.Or(err, grid.CheckTiles(goal.Tiles(), false)); err != nil {
		return badKey("goal", err)
	}
	p.usual = wire.GridOf(goal)
	reachable := slices.DeleteFunc(p.usual.DistancesTo(p.usual.Blank()), func(steps int16) bool { return steps == grid.Unreachable })
	if len(reachable) < leastWalledCells {
		return badKey("goal", message.ProblemWalledIn.With(leastWalledCells))
	}
	return nil
}

func (p *Problem) setInput(d *description) error {
	in := &d.Input
	err := cmp.Or(
		checkChoice("input.board", in.Board, layoutNames()...),
		checkChoice("input.cases", in.Cases, "one", "counted", "until_end"),
		checkPlaceholders("input.header", in.Header, "{size}", "{rows}", "{columns}"),
	)
	if err != nil {
		return err
	}
	p.Several = in.Cases != "one"
	p.input = inputForm{
		layout: layouts[in.Board], blank: in.Blank, tiles: strings.Split(in.Tiles, ""),
		header: strings.TrimSuffix(in.Header, "\n"), counted: in.Cases == "counted", gap: in.Gap,
	}
	if p.HasWalls() {
		p.input.wall = cmp.Or(in.Wall, p.input.usualWall())
	}
	p.anySquare = p.statesSize()
	highest := int(slices.Max(p.usual.OpenTiles()))
	namesWanted := highest
	if p.Swap {
		namesWanted = 3
	}
	switch {
	case (p.Swap || in.Tiles != "") && len(p.input.tiles) != namesWanted:
		return badKey("input.tiles", message.ProblemTileNames.With(namesWanted))
	case p.input.packed() && in.Tiles == "" && highest > 9:
		return badKey("input.board", message.ProblemTooLargeToPack.With())
	case in.Wall != "" && !p.HasWalls():
		return badKey("input.wall", message.ProblemWallWithoutWalls.With())
	case strings.Contains(in.Header, "{size}") && p.Shape.W != p.Shape.H:
		return badKey("input.header", message.ProblemSizeOfOblong.With())
	}
	return nil
}

func (p *Problem) setOutput(d *description) error {
	out := &d.Output
	unsolvable, ok := textsOf(out.Unsolvable)
	if !ok {
		return badKey("output.unsolvable", message.ProblemTextOrList.With())
	}
	err := cmp.Or(
		checkChoice("output.accept", out.Accept, "shortest", "any", "first"),
		checkRange("output.most_moves", out.MostMoves, 0, math.MaxInt32),
		checkPlaceholders("output.format", out.Format, outputPlaceholders...),
		checkPlaceholders("output.unsolvable", strings.Join(unsolvable, "\n"), "{case}", "{moves}", "{any}"),
	)
	if err != nil {
		return err
	}
	format := strings.TrimSuffix(out.Format, "\n")
	has := func(placeholder string) bool { return strings.Contains(format, placeholder) }
	if has("{tiles}") {
		out.Separator = cmp.Or(out.Separator, " ")
	}
	if out.Moves == nil {
		out.Moves = []string{"u", "d", "l", "r"}
	}
	distinctMoves := len(slices.Compact(slices.Sorted(slices.Values(out.Moves))))
	showsMoves := has("{moves}") || has("{tiles}") || has("{boards}")
	switch {
	case len(out.Moves) != 4 || distinctMoves != 4 || slices.Contains(out.Moves, ""):
		return badKey("output.moves", message.ProblemMoveNames.With())
	case !showsMoves && !has("{length}"):
		return badKey("output.format", message.ProblemNoAnswer.With())
	case has("{boards}") && (p.Several || !strings.HasSuffix("\n"+format, "\n{boards}") ||
		strings.Count(format, "{boards}") > 1):
		return badKey("output.format", message.ProblemBoardsLast.With())
	case out.Loose && p.Several:
		return badKey("output.loose", message.ProblemLooseWithSeveral.With())
	case p.Swap && (showsMoves || has("{nodes}") || p.Shape.Cells() > maxSwapCells):
		return badKey("goal", message.ProblemSwapLimits.With(maxSwapCells))
	case !showsMoves && out.Accept != "shortest":
		return badKey("output.accept", message.ProblemAcceptNeedsMoves.With())
	case showsMoves:
		p.Wants = map[string]Wanted{"shortest": AnyShortest, "any": AnySolution, "first": FirstShortest}[out.Accept]
	}
	p.mostMoves = out.MostMoves
	p.output = outputForm{
		solved: newTemplate(format, out.Loose), moves: out.Moves, separator: out.Separator, gap: out.Gap,
		loose: out.Loose,
	}
	for _, text := range unsolvable {
		p.output.unsolvable = append(p.output.unsolvable, newTemplate(strings.TrimSuffix(text, "\n"), out.Loose))
	}
	return nil
}

// textsOf reads output.unsolvable.
func textsOf(value any) (texts []string, ok bool) {
	if value == nil {
		return []string{"-1"}, true
	}
	values, isList := value.([]any)
	if !isList {
		values = []any{value}
	}
	for _, each := range values {
		text, _ := each.(string)
		if strings.TrimSpace(text) == "" {
			return nil, false
		}
		texts = append(texts, text)
	}
	return texts, len(texts) > 0
}

func (p *Problem) setKey(d *description) error {
	counts := strings.Contains(d.Output.Format, "{nodes}")
	if counts != (d.Key != Key{}) {
		return badKey("key", message.ProblemKeyAndNodes.With())
	}
	if !counts {
		return nil
	}
	exact := solve.NamesOf(func(a solve.Algorithm) bool { return a.Textbook && a.Exact })
	if err := checkChoice("key.algorithm", d.Key.Algorithm, exact...); err != nil {
		return err
	}
	return p.SetKey(d.Key)
}

// SetKey changes the search whose nodes are counted.
func (p *Problem) SetKey(key Key) error {
	p.Key = key
	goal, _ := p.Goal(p.Shape) // setPuzzle has checked it
	if err := p.Options(goal, goal).Check(); err != nil {
		return badKey("key", err)
	}
	return nil
}

func (p *Problem) setCases(d *description) error {
	cases := &d.Cases
	p.Count, p.Seed, p.Longest, p.Solvable = cases.Count, cases.Seed, cases.Longest, cases.Solvable
	p.Samples, p.Edges, p.Sides, p.Weights = cases.Samples, cases.Edges, cases.Sides, d.Weights
	if !p.IsCounted() && !p.Swap {
		p.Longest = cmp.Or(p.Longest, defaultLongest)
	}
	err := cmp.Or(checkRange("cases.count", p.Count, 1, MaxCount), checkRange("cases.longest", p.Longest, 0, maxLongest))
	for _, side := range p.Sides {
		if !p.anySquare {
			return badKey("cases.sides", message.ProblemSidesNeedSize.With())
		}
		err = cmp.Or(err, checkRange("cases.sides", side, 2, maxSide))
	}
	for kind, weight := range p.Weights {
		err = cmp.Or(err, checkChoice("weights", kind, Kinds...))
		if !(weight >= 0 && weight <= 1e6) {
			return badKey("weights."+string(kind), message.ProblemWeight.With())
		}
	}
	for _, kind := range Kinds {
		if _, given := p.Weights[kind]; !given {
			p.Weights[kind] = 1
		}
	}
	return err
}

func (p *Problem) setRuns(d *description) (err error) {
	p.Arguments, p.Harness, p.Main, p.OutputFile = d.Input.Arguments, d.Input.Harness, d.Input.Main, d.Output.File
	if p.Time, err = wire.ParseTime(d.Limits.Time); err != nil {
		return badKey("limits.time", err)
	}
	memory, err := humanize.ParseBytes(d.Limits.Memory)
	if err != nil || memory < 1<<20 || memory > 1<<50 {
		return badKey("limits.memory", message.ProblemMemory.With())
	}
	p.Memory = int64(memory)
	if p.OutputFile != "" && (!filepath.IsLocal(p.OutputFile) || strings.ContainsAny(p.OutputFile, `/\`)) {
		return badKey("output.file", message.ProblemFileName.With())
	}
	if p.Harness != "" {
		err = checkChoice("input.harness", p.Harness, "leetcode", "princeton", "berkeley")
		form := map[string]string{"leetcode": "nested", "princeton": "rows", "berkeley": "list"}[p.Harness]
		header := map[string]string{"princeton": "{size}"}[p.Harness]
		plain := p.input.header == header && !p.input.ownNames() && p.input.blank == "0" && !p.Several && !p.Paired
		if err == nil && (d.Input.Board != form || !plain) {
			return badKey("input.harness", message.ProblemHarnessInput.With(form, header))
		}
	}
	return cmp.Or(err, checkPlaceholders("input.arguments", strings.Join(p.Arguments, " "), "{file}", "{board}"))
}

// checkInputs reads the problem's own inputs, and one that is written for it.
func (p *Problem) checkInputs() error {
	goal, _ := p.Goal(p.Shape) // setPuzzle has checked it
	written := Case{Board: goal, Goal: goal}
	if p.Swap {
		written.Board = p.SwapBoards()[0]
	}
	if read, err := p.Puzzles(p.Input(written)); err != nil || len(read) != 1 || read[0].Board != written.Board {
		return badKey("input", message.ProblemUnreadable.With(p.Input(written)))
	}
	for key, inputs := range map[string][]string{"cases.samples": p.Samples, "cases.edges": p.Edges} {
		for _, input := range inputs {
			if _, err := p.Puzzles(input); err != nil {
				return badKey(key+" "+notation.Quote(input), err)
			}
		}
	}
	return nil
}
