package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/table"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
)

var gradeColumns = []string{"id", "line", "board", "moves", "verdict", "valid", "length", "shortest", "reason"}

// submissions replays each entry of a file. A board without moves, outside a
// table or a JSON object, shows that this is not a file of submissions, and ends it.
func (r *verifyRun) submissions(arg string) iter.Seq[wire.Verified] {
	return func(yield func(wire.Verified) bool) {
		for item := range r.input.Items([]string{arg}) {
			request := r.input.Request(item)
			bare := request.Err == nil && !request.HasMoves
			if bare {
				request.Err = wire.NewError(wire.BadMoves, message.VerifyNoMoves.With())
			}
			if !yield(wire.Verify(request, request.Moves, r.format.Notation)) || bare && item.JSON == "" && !item.IsRecord {
				return
			}
		}
	}
}

// grade prints a verdict for each submission, and then the summary.
func (r *verifyRun) grade(cmd *cobra.Command, session console.Session, printer *console.Printer, submissions iter.Seq[wire.Verified]) error {
	var page console.Page
	var err error
	flush := func() { err = cmp.Or(err, printer.Flush(&page)) }
	r.input.OnWait = flush
	if r.csv && !r.summary {
		page.Text = table.AppendCSV(page.Text, gradeColumns)
	}
	counts, total, solve := map[wire.Grade]int{}, 0, remembering(session.Solve)
	for verified := range submissions {
		if verified.Options.Optimal {
			verified.RequireShortest(cmd.Context(), solve)
		}
		if err != nil || cmd.Context().Err() != nil {
			break
		}
		counts[verified.Grade]++
		total++
		page.Exit = max(page.Exit, verdictExit(&verified))
		r.addVerdict(printer, &page, &verified)
		if page.Full() {
			flush()
		}
	}
	if r.summary || !r.csv && !r.format.JSON && total > counts[wire.Unreadable] {
		page.Text = r.appendSummary(page.Text, counts, total)
	}
	flush()
	if total > 0 && total == counts[wire.Unreadable] {
		session.Status.Note(console.Say(&message.NoteNothingGraded))
	} else if !r.summary && (r.csv || r.format.JSON) {
		session.Status.Note(summaryWords(counts, total))
	}
	return cmp.Or(err, printer.Err())
}

// remembering solves each puzzle once, since a class is set the same few.
func remembering(solve wire.SolveFunc) wire.SolveFunc {
	type puzzle struct {
		board  taquin.Board
		goal   taquin.Goal
		metric taquin.Metric
		time   time.Duration
	}
	const mostKept = 10_000
	known := map[puzzle]taquin.Result{}
	return func(ctx context.Context, board taquin.Board, options taquin.Options) (taquin.Result, error) {
		key := puzzle{board, options.Goal, options.Metric, options.Time}
		if result, ok := known[key]; ok {
			return result, nil
		}
		result, err := solve(ctx, board, options)
		if err == nil && len(known) < mostKept {
			result.Moves = nil
			known[key] = result
		}
		return result, err
	}
}

func (r *verifyRun) addVerdict(printer *console.Printer, page *console.Page, v *wire.Verified) {
	switch {
	case r.summary:
	case r.format.JSON:
		page.Text = append(v.AppendJSON(page.Text), '\n')
	case r.csv:
		page.Text = table.AppendCSV(page.Text, gradeRow(v))
	case v.Err != nil && v.ID == "":
		printer.AddFault(page, &wire.Answer{Request: v.Request})
	default:
		name, paint := console.Say(message.PlaceLine.With(v.Line)), printer.Palette.Bad
		if v.ID != "" {
			name = strings.ReplaceAll(console.Printable(idText(v.ID)), "\n", " ")
		}
		if v.Grade == wire.Correct {
			paint = printer.Palette.Good
		}
		verdict := message.Because.With(paint(console.Say(gradeNames[v.Grade])), console.Printable(gradeReason(v)))
		page.Text = console.AppendLine(page.Text, message.Because.With(name, verdict))
	}
}

var gradeNames = map[wire.Grade]*message.Code{
	wire.Correct: &message.GradeCorrect, wire.Unproven: &message.GradeUnproven, wire.NotShortest: &message.GradeNotShortest,
	wire.MissesGoal: &message.GradeMissesGoal, wire.IllegalMove: &message.GradeIllegalMove, wire.Unreadable: &message.GradeUnreadable,
}

func gradeReason(v *wire.Verified) string {
	switch {
	case v.Err != nil:
		return console.SayError(v.Err)
	case v.Grade == wire.Correct:
		return correctReason(v)
	}
	if hint := verdictHint(v); hint != nil {
		return v.Reason + console.Say(&message.Semicolon) + console.Say(hint)
	}
	return v.Reason
}

func gradeRow(v *wire.Verified) []string {
	var board, length, shortest string
	if v.Board != (taquin.Board{}) {
		board = table.AsText(v.Board.String()) // it may start with a wall
	}
	if v.Err == nil {
		length = strconv.Itoa(v.Length)
	}
	if fewest, proven := v.Shortest(); proven {
		shortest = strconv.Itoa(fewest)
	}
	return []string{
		table.AsText(idText(v.ID)), strconv.Itoa(v.Line), board, table.AsText(v.Moves), string(v.Grade),
		strconv.FormatBool(v.Grade == wire.Correct), length, shortest, table.AsText(gradeReason(v)),
	}
}

// idText returns the contents of an id that is a JSON string, and any other as it is written.
func idText(id string) string {
	var text string
	if json.Unmarshal([]byte(id), &text) != nil {
		return id
	}
	return text
}

func (r *verifyRun) appendSummary(text []byte, counts map[wire.Grade]int, total int) []byte {
	object, names, numbers := wire.Object(append(text, '{')).Int("submissions", int64(total)), []string{"submissions"}, []string{strconv.Itoa(total)}
	for _, grade := range wire.Grades {
		object = object.Int(string(grade), int64(counts[grade]))
		names, numbers = append(names, string(grade)), append(numbers, strconv.Itoa(counts[grade]))
	}
	switch {
	case r.format.JSON:
		return append(object.End(), '\n')
	case r.csv:
		return table.AppendCSV(text, names, numbers)
	}
	return append(append(text, summaryWords(counts, total)...), '\n')
}

func summaryWords(counts map[wire.Grade]int, total int) string {
	var parts []*message.Message
	for _, grade := range wire.Grades {
		if counts[grade] > 0 || grade == wire.Correct {
			parts = append(parts, message.GradeCount.With(counts[grade], gradeNames[grade]))
		}
	}
	return console.Say(message.Because.With(message.Submissions.Count(total), message.Join(&message.Comma, parts...)))
}
