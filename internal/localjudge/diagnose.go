package localjudge

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/judge"
	"github.com/taquin/taquin/internal/message"
)

// Cause is the likely reason for a failure. It is zero if no pattern shows.
type Cause struct {
	Code string // a name that programs can match
	Text message.Wording
}

func (c Cause) found() bool { return c.Code != "" }

// diagnose names the cause of the smallest failure, where one shows.
func (t *tester) diagnose(ctx context.Context, failed *trial) (Cause, error) {
	c := failed.cases[0]
	if cause := t.plainCause(failed); cause.found() {
		return cause, nil
	}
	if 0 <= c.Length && c.Length <= 2 && !t.problem.Swap {
		if cause, err := t.wrongGoal(ctx, failed); cause.found() || err != nil {
			return cause, err
		}
	}
	if failed.timedOut() && c.Length <= 2 { // a solvable board so near takes no search, and the other kind takes it all
		if cause, err := t.endsAtLast(ctx, failed); cause.found() || err != nil {
			return cause, err
		}
	}
	if c.Length < 0 {
		return Cause{"unsolvable_missed", message.CauseUnsolvableMissed.With(t.problem.Unsolvable())}, nil
	}
	seen, err := t.gather(ctx, failed)
	if err != nil {
		return Cause{}, err
	}
	switch {
	case t.losesLeadingZero(seen):
		return Cause{"leading_zero", &message.CauseLeadingZero}, nil
	case c.Length == 0 && len(seen.passed) > 0 && !slices.ContainsFunc(seen.failed, (*trial).needsMoves):
		return Cause{"solved_missed", &message.CauseSolvedMissed}, nil
	case len(failed.replies) == 0:
		return t.endingCause(failed), nil
	}
	return t.patternCause(seen), nil
}

func (t *trial) needsMoves() bool { return t.cases[0].Length > 0 }

// evidence is the trials of solvable cases, from the smallest up.
type evidence struct{ passed, failed []*trial }

// gather runs more of the solvable cases, since one failure seldom tells two causes apart.
func (t *tester) gather(ctx context.Context, failed *trial) (seen evidence, err error) {
	const first = 6 // cases a little larger, which are run whatever is left of the budget
	larger := slices.DeleteFunc(slices.Clone(t.Cases), func(c Case) bool { return c.Length <= failed.cases[0].Length })
	if failed.timedOut() {
		larger = larger[:min(len(larger), first)]
		if t.Score { // they have been tried, or skipped for good reason
			larger = nil
		}
	}
	budget := t.newBudget()
	for i, c := range slices.Concat(spread(larger[:min(len(larger), 3*first)], first), spread(larger, 12), larger) {
		if i >= first && !budget.spend(0) {
			break
		}
		t.OnProgress(&message.JudgeDiagnosing, budget.used())
		tried, err := t.tryOne(ctx, c)
		if err != nil {
			return seen, err
		}
		if tried.timedOut() && !t.Score {
			break
		}
	}
	for _, each := range slices.SortedFunc(maps.Values(t.trials), compareTrials) {
		switch {
		case each.cases[0].Length < 0:
		case each.failed():
			seen.failed = append(seen.failed, each)
		default:
			seen.passed = append(seen.passed, each)
		}
	}
	return seen, nil
}

func compareTrials(a, b *trial) int {
	if bySize := compareSizes(a.cases[0], b.cases[0]); bySize != 0 {
		return bySize
	}
	return slices.Compare(a.cases[0].Board.Tiles(), b.cases[0].Board.Tiles())
}

// wrongGoal gives the program another standard goal and a board near it, and sees
// whether it answers as if that goal were the one.
func (t *tester) wrongGoal(ctx context.Context, failed *trial) (Cause, error) {
	goal, limit := failed.cases[0].Goal, t.Time
	if failed.timedOut() {
		limit /= 8 // it may hang on anything, and these searches are short
	}
	for _, layout := range [...]taquin.Layout{taquin.Last, taquin.First, taquin.Snail} {
		other, _ := layout.For(goal) // the goal's tiles are all different
		fits := other != goal
		for _, length := range [...]int{3, 0} {
			if !fits {
				break
			}
			board, err := t.atLength(ctx, other, length)
			if errors.Is(err, taquin.ErrBadOption) { // walls shut that goal's blank in
				fits = false
				break
			} else if err != nil {
				return Cause{}, err
			}
			tried, err := t.try(ctx, limit, Case{Board: board, Goal: goal, Length: length})
			if err != nil {
				return Cause{}, err
			}
			replies, _ := t.problem.Read(tried.Output, Case{Board: board, Goal: other, Length: length})
			fits = (tried.Verdict == Accepted || tried.Verdict == WrongAnswer) && len(replies) > 0 &&
				replies[0].Length == length
		}
		switch {
		case fits && t.problem.Paired:
			return Cause{"wrong_goal", message.CauseFixedGoal.With(other)}, nil
		case fits:
			return Cause{"wrong_goal", message.CauseWrongGoal.With(other, goal)}, nil
		}
	}
	return Cause{}, nil
}

// longerLimit is the time that tells a slow program from one that never ends.
func (t *tester) longerLimit() time.Duration {
	return max(2*t.Time, min(4*t.Time, 2*t.Patience), t.Patience)
}

// endsAtLast gives a program that ran out of time one longer run.
func (t *tester) endsAtLast(ctx context.Context, failed *trial) (Cause, error) {
	t.OnProgress(&message.JudgeWaiting, 0)
	tried, err := t.try(ctx, t.longerLimit(), failed.cases[0])
	if err != nil || tried.failed() && tried.Verdict != WrongAnswer {
		return Cause{}, err
	}
	seconds := max(tried.Time, t.Time).Seconds()
	switch {
	case failed.cases[0].Length >= 0:
		return Cause{"too_slow", message.CauseSlowStart.With(seconds)}, nil
	case !tried.failed():
		return Cause{"too_slow", message.CauseSlowOnUnsolvable.With(seconds)}, nil
	}
	return Cause{}, nil
}

// plainCause names what one run shows by itself, such as a right answer in the wrong form.
func (t *tester) plainCause(failed *trial) Cause {
	c := failed.cases[0]
	accepts := func(output string) bool {
		replies, err := t.problem.Read(output, c)
		return err == nil && t.problem.Fault(&c, replies[0]) == nil
	}
	printed := strings.TrimSpace(failed.Output) != ""
	switch {
	case failed.Verdict == Crashed && containsAny(failed.Errors, refusedBySandbox):
		return Cause{"blocked", &message.CauseBlocked}
	case failed.Verdict == Crashed && failed.ExitCode > 0 && failed.Errors == "" && printed && accepts(failed.Output):
		return Cause{"exit_code", message.CauseExitCode.With(failed.ExitCode)}
	case failed.Verdict == OutputLimit:
		return Cause{"endless_output", &message.CauseEndlessOutput}
	case failed.Verdict != WrongAnswer || len(failed.replies) > 0:
		return Cause{}
	}
	words := strings.FieldsFunc(failed.Output, func(r rune) bool { return strings.ContainsRune(" \t\r\n:：=,[]'\"", r) })
	switch {
	case accepts(strings.ToLower(failed.Output)), accepts(strings.ToUpper(failed.Output)):
		return Cause{"letter_case", &message.CauseLetterCase}
	case t.problem.Wants != judge.Length && len(words) > 1 && accepts(strings.Join(words, "")):
		return Cause{"extra_output", &message.CauseSpacedMoves}
	case slices.ContainsFunc(words, accepts), t.acceptsSomeLines(failed.Output, accepts):
		return Cause{"extra_output", &message.CauseExtraOutput}
	}
	return Cause{}
}

// acceptsSomeLines reports whether an output is right without a few of its first and last lines.
func (t *tester) acceptsSomeLines(output string, accepts func(string) bool) bool {
	const few = 8
	lines := strings.Split(strings.TrimSpace(output), "\n")
	for first := range min(len(lines), few) {
		for end := len(lines); end > max(first, len(lines)-few); end-- {
			if part := strings.Join(lines[first:end], "\n"); strings.TrimSpace(part) != "" && accepts(part) {
				return true
			}
		}
	}
	return false
}

// What runtimes say as they crash.
var (
	refusedBySandbox = []string{"ermission denied", "peration not permitted", "EACCES", "EPERM"}

	crashSigns = []struct {
		signs []string
		Cause
	}{
		{[]string{"RecursionError", "StackOverflowError", "stack overflow", "Maximum call stack"},
			Cause{"deep_recursion", &message.CauseDeepRecursion}},
		{[]string{"name 'xrange'", "name 'raw_input'", "'has_key'", "named 'Queue'", "'range' and 'list'"},
			Cause{"python2", &message.CausePython2}},
		{[]string{"NoClassDefFoundError", "ModuleNotFoundError", "Cannot find module"},
			Cause{"missing_library", &message.CauseMissingLibrary}},
		{[]string{"EOFError", "NoSuchElementException", "InputMismatchException", "NumberFormatException",
			"invalid literal for int", "values to unpack", "JSONDecodeError", "FileNotFound", "stoi"},
			Cause{"input_misread", &message.CauseInputMisread}},
		{[]string{"IndexError", "IndexOutOfBounds", "out_of_range", "index out of range", "size()' failed"},
			Cause{"out_of_range", &message.CauseOutOfRange}},
	}
)

// endingCause is for a run that gave no answer.
func (t *tester) endingCause(failed *trial) Cause {
	switch length := failed.cases[0].Length; {
	case failed.timedOut() && length <= 2:
		return Cause{"endless_loop", message.CauseEndlessLoop.With(t.longerLimit())}
	case failed.timedOut():
		return Cause{"too_slow", &message.CauseTooSlow}
	case failed.Verdict == MemoryLimit && length <= 2:
		return Cause{"too_much_memory", &message.CauseHugeArray}
	case failed.Verdict == MemoryLimit:
		return Cause{"too_much_memory", &message.CauseTooMuchMemory}
	case failed.Verdict == WrongAnswer && strings.TrimSpace(failed.Output) == "" && length <= 2:
		return Cause{"no_output", &message.CauseNoOutput}
	case failed.Verdict != Crashed:
		return Cause{}
	}
	for _, crash := range crashSigns {
		if containsAny(failed.Errors, crash.signs) {
			return crash.Cause
		}
	}
	if containsAny(failed.Reason.In(message.English), []string{"segmentation fault", "0xc0000005", "0xc00000fd"}) {
		return Cause{"out_of_range", &message.CauseBadAddress}
	}
	return Cause{}
}
