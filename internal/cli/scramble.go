package cli

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/deal"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/textbook"
)

func init() { register(groupPuzzles, scrambleCommand) }

// scrambleTime is how long a board of a given length is looked for.
const scrambleTime = 30 * time.Second

type scrambleRun struct {
	input  console.Input
	solver console.SolverFlags
	order  wire.DealOrder
	json   bool
}

func scrambleCommand() *cobra.Command {
	var run scrambleRun
	run.order.Count, run.order.Time, run.order.Seed = 1, scrambleTime, rand.Uint64()
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: console.Say(&message.ScrambleShort),
		Long:  console.Say(&message.ScrambleLong),
		Example: `  taquin scramble
  taquin scramble --size 3x3 --count 10 --seed 1
  taquin scramble --size 4x4 --length 40
  taquin scramble --size 4x4 --length 10-14 --count 20 --unique
  taquin scramble --size 3x3 --count 20 --unique --unsolvable
  taquin scramble --size 5x5 --goal snail --json
  taquin scramble --goal "1 2 3 4/5 = 7 8/9 10 11 12/13 14 15 0"`,
		Args: cobra.NoArgs,
		RunE: run.run,
	}
	cmd.Flags().SortFlags = false
	run.input.AddGoal(cmd)
	console.AddOptions(cmd, wire.DealOptions, &run.order, wire.DealingMany)
	cmd.Flags().BoolVar(&run.json, "json", false, console.Say(&message.ScrambleFlagJSON))
	run.solver.Add(cmd)
	return cmd
}

func (r *scrambleRun) run(cmd *cobra.Command, _ []string) error {
	session, err := r.solver.Open(cmd)
	if err != nil {
		return err
	}
	defer session.Close()
	if err := r.input.Open(cmd, session.Status); err != nil {
		return err
	}
	goal, err := r.input.GoalBoard(r.order.Size, grid.Shape{W: 4, H: 4})
	if err != nil {
		return err
	}
	var text []byte
	flush := func() error {
		defer func() { text = text[:0] }()
		return session.Status.Print(cmd.OutOrStdout(), text)
	}
	printed, noted := 0, false
	for dealt, err := range r.order.Boards(cmd.Context(), session.Solver, goal) {
		if err != nil {
			return cmp.Or(flush(), err)
		}
		if !dealt.Uniform && !noted {
			session.Status.Note(console.Say(atypical(dealt, goal)))
			noted = true
		}
		printed++
		text = r.appendBoard(text, printed, dealt, goal)
		if len(text) > console.PageSize || dealt.Length >= 0 {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	return flush()
}

// atypical is the note for a board of a length that was not drawn uniformly.
func atypical(dealt deal.Dealt, goal taquin.Board) message.Wording {
	start, end := grid.Renumbered(wire.GridOf(dealt.Board)), grid.Renumbered(wire.GridOf(goal))
	if !end.HasRepeats() && textbook.Manhattan(end)(start.Tiles) == dealt.Length {
		return message.ScrambleAtypical.With(&message.ScrambleTrivial)
	}
	return message.ScrambleAtypical.With(&message.ScrambleFavoured)
}

func (r *scrambleRun) appendBoard(text []byte, id int, dealt deal.Dealt, goal taquin.Board) []byte {
	if !r.json {
		text, _ = dealt.Board.AppendText(text)
		return append(text, '\n')
	}
	o := wire.Object(append(text, '{')).Int("id", int64(id))
	return append(r.order.AppendDealt(o, dealt, goal).End(), '\n')
}
