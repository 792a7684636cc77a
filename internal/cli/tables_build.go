package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/multitile"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/solve"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/store"
)

func tablesBuildCommand() *cobra.Command {
	var input console.Input
	var flags console.SolverFlags
	var metric taquin.Metric
	cmd := &cobra.Command{
		Use:   "build SIZE",
		Short: console.Say(&message.TablesBuildShort),
		Long:  console.Say(&message.TablesBuildLong),
		Example: `  taquin tables build 4x4
  taquin tables build 4x4 --goal snail
  taquin tables build 5x5 --memory 256MiB`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			shape, err := notation.ParseSize(args[0])
			switch {
			case err != nil:
				return console.Usage(err)
			case !kernel.Serves(shape):
				return console.Usage(message.TablesNoneForShape.With(shape, pdb.MaxCells))
			case metric == taquin.Multi && !multitile.HasTables(shape):
				return console.Usage(message.TablesNoMultiTile.With(shape, multitile.MaxCells))
			case console.CacheDir() == "":
				return errNoCache
			}
			status := console.NewStatus(cmd.ErrOrStderr(), flags.Quiet)
			defer status.Close()
			if err := input.Open(cmd, status); err != nil {
				return err
			}
			goal, err := input.GoalBoard(shape, shape)
			if err != nil {
				return err
			}
			if goal.HasWalls() {
				return console.Usage(message.TablesNotForWalls.With())
			}
			config, err := flags.Config(status)
			if err != nil {
				return err
			}
			files, err := buildTables(cmd.Context(), wire.GridOf(goal), metric, config, status)
			status.Close()
			if errors.Is(err, search.ErrMemory) {
				return message.TablesLimit.With(err).OfKind(taquin.ErrLimit)
			} else if err != nil {
				return err
			}
			if len(files) == 0 {
				return printTablesLine(cmd, message.TablesNotWorthStoring.With(shape))
			}
			return printTablesLine(cmd, message.TablesReady.With(shape, sizeOfFiles(files), console.CacheDir()))
		},
	}
	input.AddGoal(cmd)
	flags.Add(cmd)
	console.AddMetric(cmd, &metric)
	return cmd
}

// quickTier is the memory in which the strongest 4x4 tables are those of 196 MB. They are stored
// beside any stronger ones, as a single board is solved long before those have been checked.
const quickTier = 1 << 30

// buildTables returns the files that now hold the strongest tables for a goal.
func buildTables(
	ctx context.Context, goal grid.Board, metric taquin.Metric, config taquin.Config, status *console.Status,
) (files []store.File, err error) {
	engine := solve.New(solve.Config(config))
	defer engine.Close()
	if goal.Shape == (grid.Shape{W: 4, H: 4}) && metric != taquin.Multi && engine.Memory.Limit > quickTier {
		config.Memory = quickTier
		if files, err = buildTables(ctx, goal, metric, config, status); err != nil {
			return nil, err
		}
	}
	progress := func(p search.Progress) { status.Progress(taquin.Progress(p)) }
	tables, err := engine.BuildTables(ctx, goal, metric == taquin.Multi, progress)
	if err != nil {
		return nil, err
	}
	cache := engine.Stock.Store
	if err := cache.WriteError(); err != nil {
		return nil, message.TablesNotStored.With(err)
	}
	stored, err := cache.Files()
	for _, file := range stored {
		counted := slices.ContainsFunc(files, func(other store.File) bool { return other.Name == file.Name })
		if !counted && slices.Contains(tables.Names, strings.TrimSuffix(file.Name, ".table")) {
			files = append(files, file)
		}
	}
	return files, err
}
