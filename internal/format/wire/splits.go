package wire

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/solve"
	"github.com/taquin/taquin/internal/stages"
)

// Unless they name a time, the solves that may not be proven share sessionTime, within these bounds for each.
const (
	sessionTime    = 25 * time.Second
	leastSolveTime = 100 * time.Millisecond
	mostSolveTime  = time.Second
)

// PrepareSession settles the options that many solves leave open: their stages and their time.
func PrepareSession(solutions []Solution) {
	agreeOnStages(solutions)
	var budgeted []*taquin.Options
	for i := range solutions {
		s := &solutions[i]
		_, isPartial := s.Options.Goal.(taquin.Partial)
		isVariant := isPartial || s.Options.Metric == taquin.Multi
		if s.Err == nil && s.Options.Time == 0 && solve.Budget(ShapeOf(s.Board), isVariant, s.Options.Optimal, 0) > 0 {
			budgeted = append(budgeted, &s.Options)
		}
	}
	for _, options := range budgeted {
		options.Time = min(max(sessionTime/time.Duration(len(budgeted)), leastSolveTime), mostSolveTime)
	}
}

// agreeOnStages gives the solves of each size the staging that most of them follow, so that their
// splits can be compared. A solve whose options name a staging keeps it.
func agreeOnStages(solutions []Solution) {
	votes := map[grid.Shape]map[taquin.Staging]int{}
	var voters []*Solution
	for i := range solutions {
		s := &solutions[i]
		if s.Err != nil || s.Options.Stages != "" {
			continue
		}
		if followed, err := taquin.StagesOf(s.Board, s.Given, s.Options); err == nil {
			if votes[s.Size()] == nil {
				votes[s.Size()] = map[taquin.Staging]int{}
			}
			votes[s.Size()][stagingOf(followed[0])]++
			voters = append(voters, s)
		}
	}
	for _, s := range voters {
		tally := votes[s.Size()]
		s.Options.Stages = taquin.Staging(slices.MaxFunc(stages.Names, func(a, b string) int {
			return tally[taquin.Staging(a)] - tally[taquin.Staging(b)]
		}))
	}
}

// stagingOf returns the staging that begins with a stage.
func stagingOf(first taquin.Stage) taquin.Staging {
	switch {
	case !first.Area.Empty():
		return taquin.Grids
	case first.Columns == nil:
		return taquin.Rows
	case first.Rows == nil:
		return taquin.Columns
	}
	return taquin.Fringe
}

// Size returns the shape of the solution's board.
func (s *Solution) Size() grid.Shape { return grid.Shape{W: s.Board.Width(), H: s.Board.Height()} }

// Splits is Shorten for one of many solves: it gives the loss and the stages, but not each move.
func Splits(ctx context.Context, solver *taquin.Solver, solution Solution) Shortened {
	s := Shortened{Answer: Answer{Request: solution.Request}, Solution: solution}
	if s.Err == nil {
		s.Review, s.Err = solver.Splits(ctx, s.Board, solution.Given, s.Options)
		s.Result = s.Review.Result
	}
	if s.Status() == Unsolvable { // then the moves are no solve
		s.Err = NewError(BadBoard, message.SolutionUnsolvable.With())
	}
	return s
}

// Lost returns how many moves the given solution could have saved.
func (s *Shortened) Lost() int { return s.Review.GivenLength - s.Result.Length }

// AppendSplits appends the output line for one of many solves, without a line end.
func (s *Shortened) AppendSplits(text []byte) []byte {
	if !s.HasMoves() {
		return s.Answer.AppendJSON(text)
	}
	o := s.Request.Object(text).String("status", s.Status())
	if s.Line > 0 {
		o = o.Int("line", int64(s.Line))
	}
	o = s.AppendGoal(o.Board("board", s.Board), s.Result.Goal)
	o = o.String("metric", string(cmp.Or(s.Options.Metric, taquin.Single))).String("notation", string(s.Solution.Notation))
	o = s.appendGiven(o.Moves("given_moves", s.Solution.Given))
	o = o.Int("length", int64(s.Result.Length)).Bool("optimal", s.Result.Optimal).Int("lost", int64(s.Lost()))
	o = s.appendGivenStages(o.Moves("blank_moves", s.Result.Moves))
	if s.Status() == Stopped {
		o = o.String("reason", s.Reason())
	}
	return o.End()
}

// A Summary sums up many solves. The zero value is ready to use.
type Summary struct {
	Solves, Unread int
	Groups         []*Group // in the order of their first solves
}

// A Group holds the sums over the solves that have one size, one metric and the same stages.
type Group struct {
	Size   grid.Shape
	Metric taquin.Metric
	Whole  Sums
	Stages []taquin.Stage // of its first solve, for their names
	Splits []Sums         // by stage
}

// Sums adds up some solves, or one stage of them.
type Sums struct {
	Solves, Timed  int // how many in all, and how many with times
	length, fewest int
	time           time.Duration
}

func (s *Sums) add(length, fewest int) {
	s.Solves, s.length, s.fewest = s.Solves+1, s.length+length, s.fewest+fewest
}

func (s *Sums) addTime(taken time.Duration) { s.Timed, s.time = s.Timed+1, s.time+taken }

// Length returns the mean of the player's moves.
func (s Sums) Length() float64 { return float64(s.length) / float64(s.Solves) }

// Fewest returns the mean of the fewest moves found.
func (s Sums) Fewest() float64 { return float64(s.fewest) / float64(s.Solves) }

// Lost returns the mean of the moves that could have been saved.
func (s Sums) Lost() float64 { return float64(s.length-s.fewest) / float64(s.Solves) }

// Time returns the mean time of those that have one.
func (s Sums) Time() time.Duration { return s.time / time.Duration(max(1, s.Timed)) }

// Add counts one more solve.
func (s *Summary) Add(reviewed *Shortened) {
	if !reviewed.HasMoves() {
		s.Unread++
		return
	}
	s.Solves++
	given := reviewed.Review.GivenStages
	group := s.groupFor(reviewed.Solution.Size(), cmp.Or(reviewed.Options.Metric, taquin.Single), given)
	group.Whole.add(reviewed.Review.GivenLength, reviewed.Result.Length)
	if reviewed.Solution.Total > 0 {
		group.Whole.addTime(reviewed.Solution.Total)
	}
	for i, stage := range given {
		group.Splits[i].add(stage.Length, stage.Fewest)
	}
	for i, taken := range reviewed.Solution.StageTimes(given) {
		group.Splits[i].addTime(taken)
	}
}

func (s *Summary) groupFor(size grid.Shape, metric taquin.Metric, given []taquin.Stage) *Group {
	for _, group := range s.Groups {
		sameStages := slices.EqualFunc(group.Stages, given, func(a, b taquin.Stage) bool { return a.Name == b.Name })
		if group.Size == size && group.Metric == metric && sameStages {
			return group
		}
	}
	group := &Group{Size: size, Metric: metric, Stages: given, Splits: make([]Sums, len(given))}
	s.Groups = append(s.Groups, group)
	return group
}

// MostLost returns the index of the stage that loses the most moves, or false if none loses any.
func (g *Group) MostLost() (int, bool) { return g.greatest(Sums.Lost) }

// Slowest returns the index of the stage that takes longest, or false if there are no times.
func (g *Group) Slowest() (int, bool) {
	return g.greatest(func(stage Sums) float64 { return stage.Time().Seconds() })
}

func (g *Group) greatest(measure func(Sums) float64) (index int, found bool) {
	most := 0.0
	for i, stage := range g.Splits {
		if value := measure(stage); value > most {
			index, most = i, value
		}
	}
	return index, most > 0
}

// AppendMembers appends the summary's members to an open object.
func (s *Summary) AppendMembers(o Object, language message.Language) Object {
	o = o.String("status", "summary").Int("solves", int64(s.Solves)).Int("unread", int64(s.Unread))
	return List(o, "groups", s.Groups, func(text []byte, group *Group) []byte { return group.appendJSON(text, language) })
}

func (g *Group) appendJSON(text []byte, language message.Language) []byte {
	o := Object(append(text, '{')).String("size", g.Size.String()).String("metric", string(g.Metric))
	o = o.Int("solves", int64(g.Whole.Solves)).Mean("given_length", g.Whole.Length()).Mean("length", g.Whole.Fewest())
	o = g.Whole.appendTime(o.Mean("lost", g.Whole.Lost()).Int("timed", int64(g.Whole.Timed)))
	o = IndexedList(o, "stages", g.Splits, func(text []byte, i int, sums Sums) []byte {
		item := appendLabel(Object(append(text, '{')).String("name", StageName(g.Stages[i]).In(language)), g.Stages[i])
		item = item.Mean("length", sums.Length()).Mean("fewest", sums.Fewest()).Mean("lost", sums.Lost())
		return sums.appendTime(item).End()
	})
	if index, found := g.MostLost(); found {
		o = o.Int("most_lost", int64(index))
	}
	if index, found := g.Slowest(); found {
		o = o.Int("slowest", int64(index))
	}
	return o.End()
}

func (s Sums) appendTime(o Object) Object {
	if s.Timed == 0 {
		return o
	}
	return o.Seconds("given_seconds", s.Time())
}
