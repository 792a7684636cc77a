package main

import (
	"slices"
	"testing"
)

func TestPeersGetBoardsWithTheBlankLast(t *testing.T) {
	for _, c := range []struct{ start, goal, want string }{
		{"1 2 3/4 0 5", "1 2 3/4 5 0", "1 2 3 4 0 5"},
		{"1 0 2/3 4 5", "0 1 2/3 4 5", "1 2 3 4 0 5"},
		{"5 4 0/2 1 3", "5 4 3/2 1 0", "1 2 0 4 5 3"},
		{"1 2 3/4 0 5", "1 2 3/4 0 5", ""},
		{"", "", ""},
	} {
		if got, err := withBlankLast(c.start, c.goal); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestAPeersLengthsAreReadAndChecked(t *testing.T) {
	theirs, err := parseLengths("52\r\n\n47 0.25\n{\"length\": 3, \"seconds\": 2}\n")
	if want := []answer{{Length: 52}, {Length: 47, Seconds: 0.25}, {Length: 3, Seconds: 2}}; err != nil || !slices.Equal(theirs, want) {
		t.Fatalf("got %+v, %v", theirs, err)
	}
	if _, err := parseLengths("loading tables\n"); err == nil {
		t.Error("words were taken for a length")
	}
	if disagreement("peer", theirs, theirs) != nil || disagreement("peer", theirs, theirs[:2]) == nil || disagreement("peer", theirs[1:], theirs[:2]) == nil {
		t.Error("only equal lengths agree")
	}
}

func TestRatiosAreTakenRoundByRound(t *testing.T) {
	if got, want := compared([]float64{1, 2, 4}, []float64{3, 4, 20}), "4 s, 3.00 (2.00 to 5.00) times ours"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
