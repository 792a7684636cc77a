package cli

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

func init() {
	register(groupStudy, rankCommand)
	register(groupStudy, unrankCommand)
}

const (
	digits = "0123456789"
	// maxRankText is far more than the longest permutation or rank takes.
	maxRankText = 1 << 20
	// maxRankDigits is the length of 65,536!. Longer numbers are slow to read.
	maxRankDigits = 287_194
)

func rankCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rank [PERMUTATION | FILE | -]",
		Short: console.Say(&message.HelpRankShort),
		Long:  console.Say(&message.HelpRankLong),
		Example: `  taquin rank 34152
  taquin rank 10 2 7 1
  taquin rank "1 2 3/4 5 6/7 8 0"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			words, err := numberWords(cmd, args, digits+string(grid.WallSign))
			if err != nil {
				return err
			}
			if len(words) == 1 {
				words = strings.Split(words[0], "")
			}
			words = slices.DeleteFunc(words, func(word string) bool { return word == string(grid.WallSign) })
			permutation := make([]int, len(words))
			for i, word := range words {
				if permutation[i], err = strconv.Atoi(word); err != nil {
					if strings.Trim(word, digits) != "" {
						return console.Usage(message.RankNotANumber.With(word))
					}
					return console.Usage(message.RankNumberTooLarge.With(word))
				}
			}
			rank, err := taquin.Rank(permutation)
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), rank)
			}
			return err
		},
	}
}

func unrankCommand() *cobra.Command {
	var length int
	var from int32
	cmd := &cobra.Command{
		Use:   "unrank [RANK | FILE | -] --length K",
		Short: console.Say(&message.HelpUnrankShort),
		Long:  console.Say(&message.HelpUnrankLong),
		Example: `  taquin unrank 61 --length 5
  taquin unrank 46233 --length 9 --from 0`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !cmd.Flags().Changed("length") {
				return console.Usage(message.UnrankNeedsLength.With())
			}
			words, err := numberWords(cmd, args, digits)
			if err != nil {
				return err
			}
			if len(words) != 1 {
				return console.Usage(message.UnrankOneNumber.With(len(words)))
			}
			var rank *big.Int // Unrank says that nil is out of range
			if len(strings.TrimLeft(words[0], "0")) <= maxRankDigits {
				rank, _ = new(big.Int).SetString(words[0], 10) // the word is all digits
			}
			permutation, err := taquin.Unrank(rank, length)
			if err != nil {
				return err
			}
			numbers := make([]string, length)
			for i, item := range permutation {
				numbers[i] = strconv.Itoa(item + int(from))
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(numbers, " "))
			return err
		},
	}
	cmd.Flags().IntVar(&length, "length", 0, console.Say(&message.FlagUnrankLength))
	cmd.Flags().Int32Var(&from, "from", 1, console.Say(&message.FlagUnrankFrom))
	return cmd
}

// numberWords returns the strings of some signs in the arguments, or in the file
// or standard input that they stand for.
func numberWords(cmd *cobra.Command, args []string, signs string) ([]string, error) {
	var input console.Input
	if err := input.Open(cmd, nil); err != nil {
		return nil, err
	}
	text, literal, err := input.Text(cmp.Or(strings.Join(args, " "), "-"), maxRankText)
	if err != nil {
		return nil, err
	}
	if len(text) > maxRankText {
		return nil, console.Usage(message.RankInputTooLong.With())
	}
	text = strings.NewReplacer(`"="`, "=", "'='", "=").Replace(text) // a wall in nested arrays
	words := strings.FieldsFunc(notation.Plain(text), func(r rune) bool { return strings.ContainsRune(" \t\n,;/|()[]{}", r) })
	for _, word := range words {
		switch {
		case strings.Trim(word, signs) == "":
		case literal && len(args) == 1:
			return nil, console.Usage(message.RankNeitherFileNorNumbers.With(text, word))
		default:
			return nil, console.Usage(message.RankNotANumber.With(word))
		}
	}
	return words, nil
}
