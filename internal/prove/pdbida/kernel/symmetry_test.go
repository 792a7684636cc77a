package kernel

import "testing"

// searchInTasks reports whether any task of a threshold finds a solution, and how many tasks are left out of how many.
func searchInTasks(t *testing.T, s *Searcher, p Position, threshold int) (found bool, leftOut, all int) {
	tasks, _, err := s.Split(s.Task(p, threshold), 12)
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range tasks {
		outcome, err := s.Run(t.Context(), task)
		if err != nil {
			t.Fatal(err)
		}
		found = found || outcome.Solved
		if task.hasEarlierImage() && outcome.Nodes <= 1 {
			leftOut++
		}
	}
	return found, leftOut, len(tasks)
}

func TestSymmetricPositionsKeepTheirLengthsWithHalfOfTheTasks(t *testing.T) {
	for _, c := range []setup{{3, 3, 0, 2, 2, 12}, {3, 3, 1, 2, 2, 12}, {3, 3, 4, 2, 4, 10}} {
		s := c.heuristic(t).NewSearcher()
		leftOut, all := 0, 0
		for p, length := range distances(s.Class) {
			if len(p.Symmetries()) == 1 || length == 0 {
				continue
			}
			if found, _, _ := searchInTasks(t, s, p, length-2); found {
				t.Fatalf("%v has a solution under %d moves", p, length)
			}
			found, some, tasks := searchInTasks(t, s, p, length)
			if !found {
				t.Fatalf("%v has no solution of %d moves", p, length)
			}
			leftOut, all = leftOut+some, all+tasks
		}
		if leftOut < all/3 || all == 0 {
			t.Errorf("%+v: %d tasks of %d were left out", c, leftOut, all)
		}
	}
}
