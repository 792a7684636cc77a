package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/compare"
	"github.com/taquin/taquin/internal/solve"
)

func TestRoutesAnswer(t *testing.T) {
	s := startServer(t, Config{})
	for _, c := range []struct {
		path, body string
		status     int
		want       string
	}{
		{"/v1/solve", `{"id":["a",1],"board":"1 2 3/4 5 6/7 0 8","mine":1}`, 200, `{"id":["a",1],"status":"solved"`},
		{"/v1/solve", `{"board":[[4,1,2],[5,0,3]]}`, 200, `"length":5,"optimal":true`},
		{"/v1/solve", `{"board":"` + hardBoard + `","options":{"within":3}}`, 200, `"status":"solved"`},
		{"/v1/solve", `{"board":"283104765","goal":"snail"}`, 200, `"blank_moves":"ULDR"`},
		{"/v1/solve", `{"board":"1 2 3 0 4 5","options":{"size":"3x2","metric":"multi"}}`, 200, `"length":1,`},
		{"/v1/solve", `{"board":"1 1 1/2 2 2/3 3 0","goal":"3 3 2/2 2 1/1 1 0"}`, 200, `"length":24,`},
		{"/v1/solve", `{"board":"1 2 3/5 4 0"}`, 200, `"status":"unsolvable"`},
		{"/v1/solve", `{"board":"` + hardBoard + `","options":{"time":"20ms","optimal":true}}`, 200, `"status":"stopped"`},
		{"/v1/solve", `{"id":3,"board":"1 1/2 0"}`, 400, `{"id":3,"status":"error","code":"bad_board"`},
		{"/v1/solve", `{"board":"1 2/3 0","goal":"1 2 3/4 5 0"}`, 400, `"bad_board"`},
		{"/v1/solve", `{"board":"1 2/3 0","options":{"threads":99}}`, 400, `"bad_option"`},
		{"/v1/solve", `{"board":`, 400, `"bad_json"`},
		{"/v1/solve", ``, 400, `"bad_json"`},
		{"/v1/solve/stream", `{"board":"1 2 3/5 4 0"}`, 200, `"status":"unsolvable"`},
		{"/v1/solve/stream", `{"board":"1 2/3 0","goal":"1 2 3/4 5 0"}`, 400, `"bad_board"`},
		{"/v1/check", `{"board":"1 2 3/4 5 6/8 7 0"}`, 200, `"swap":[8,7]`},
		{"/v1/check", easyLine, 200, `"solvable":true`},
		{"/v1/solve", `{"board":[[4,0,"="],[2,1,5],["=",8,6]],"options":{"steps":true}}`, 200, `"steps":["4 0 =/2 1 5/= 8 6",`},
		{"/v1/solve", `{"board":"40=215=86","options":{"stages":"rows"}}`, 400, `with walls has no stages`},
		{"/v1/plan", `{"board":"40=215=86","moves":[1]}`, 200, `"tiles":[[4,1,"="],[2,0,5],["=",8,6]]`},
		{"/v1/verify", `{"board":"40=215=86","moves":"R"}`, 200, `a wall is in the blank's way`},
		{"/v1/shorten", `{"board":"40=215=86","moves":"DUDLURDRD"}`, 200, `"given_length":9`},
		{"/v1/scramble", `{"goal":"1 2 3/4 = 6/7 8 0","length":28}`, 200, `"board":"0 8 7/6 = 4/3 2 1"`},
		{"/v1/check", `{}`, 400, `"bad_board"`},
		{"/v1/verify", `{"id":1,"board":"1 2 3/4 5 6/0 7 8","moves":[7,8]}`, 200, `{"id":1,"status":"valid"`},
		{"/v1/verify", `{"board":"1 2 3/4 5 6/0 7 8","moves":"L2","notation":"tile","options":{"metric":"multi"}}`, 200, `"notation":"tile","length":1}`},
		{"/v1/verify", `{"board":"1 2 3/4 5 6/0 7 8","moves":"LL"}`, 200, `"illegal_move":1,"valid_in":"tile"`},
		{"/v1/verify", `{"board":"1 2 3/4 5 6/0 7 8","moves":"RUDR","options":{"optimal":true}}`, 200, `"lower_bound":2,"shortest":2`},
		{"/v1/verify", `{"board":"2 1/3 0","moves":"unsolvable"}`, 200, `"valid":true`},
		{"/v1/verify", `{"board":"1 2/0 3","moves":"` + strings.Repeat("RL", 200_000) + `R"}`, 200, `"length":400001`},
		{"/v1/verify", `{"id":1,"board":"1 2/0 3","moves":"Q"}`, 400, `{"id":1,"status":"error","code":"bad_moves"`},
		{"/v1/verify", `{"board":"1 2/0 3","moves":"R","notation":"Tile"}`, 400, `"bad_option"`},
		{"/v1/verify", easyLine, 400, `no \"moves\"`},
		{"/v1/shorten", `{"board":"1 2 3/4 5 6/0 7 8","moves":"RUDR"}`, 200, `"given_length":4,"shortcuts":[{"first":2,"last":3,`},
		{"/v1/shorten", `{"board":"1 2 3/4 5 6/0 7 8","moves":[7,5,5,8]}`, 200, `{"left":1,"exact":true,"lost":2,"better":"R"}`},
		{"/v1/shorten", `{"board":"2 1/3 0","moves":"L"}`, 200, `"status":"unsolvable"`},
		{"/v1/shorten", `{"board":"1 2 3/4 5 6/0 7 8","moves":"LL"}`, 400, `in the notation tile`},
		{"/v1/shorten", `{"board":"1 2 3/4 5 6/0 7 8","moves":"R"}`, 400, `do not reach the goal`},
		{"/v1/solve", `{"board":"8 6 7/2 5 4/3 0 1","options":{"stages":"rows"}}`, 200, `"shortest_length":31`},
		{"/v1/solve", `{"board":"1 0 2/3 4 5","goal":"1 2 ?/? ? ?"}`, 200, `"goal":"1 2 ?/? ? ?","solvable":true,"metric":"single","length":1,`},
		{"/v1/verify", `{"board":"1 0 2/3 4 5","goal":[[1,2,"?"],["?","?","?"]],"moves":"R"}`, 200, `"valid":true`},
		{"/v1/scramble", `{"goal":"1 ?/? ?"}`, 400, `"status":"error"`},
		{"/page/read?as=goal&size=3x2", "1 2 ? ? ? ?", 200, `{"board":"1 2 ?/? ? ?"}`},
		{"/page/read?as=goal&size=3x2", "1 ？ ？ ？", 200, `{"board":"1 ?/? ?"}`},
		{"/page/read?as=goal", "1 ? ? ? ?", 400, `"bad_board"`},
		{"/page/read", "1 ?/? ?", 400, `"bad_board"`},
		{"/page/read", `{"board":"1 2/0 3","goal":"1 ?/? ?"}`, 200, `"goal":"1 ?/? ?"`},
		{"/page/render?format=gif", `{"board":"1 2/0 3","goal":"1 ?/? ?","moves":"R"}`, 200, `"image/gif"`},
		{"/v1/solve", `{"board":"0 3/2 1","options":{"all":true,"steps":true,"stats":true}}`, 200, `"solutions":["DRULDR","RDLURD"]`},
		{"/v1/solve", `{"board":"1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15","options":{"stages":"grids"}}`, 200, `"gathers":true`},
		{"/v1/plan", `{"board":"123456078","options":{"metric":"multi","stages":"rows"}}`, 200, `"tile":8`},
		{"/v1/plan", `{"board":"2 1/3 0"}`, 200, `"status":"unsolvable"`},
		{"/v1/shorten", `{"moves":"RUDR","options":{"size":"3x3","better_lines":true}}`, 200, `"better_line":"R"`},
		{"/v1/shorten/many", `{"solves":"RUDR\nQ\nDR","options":{"size":"3x3"}}`, 200, `"solves":2,"unread":1`},
		{"/v1/shorten/many", `{"solves":"` + strings.Repeat(`LURD\n`, 10_001) + `"}`, 413, `send them in parts`},
		{"/v1/shorten/many", `{"solves":" "}`, 400, `no solve`},
		{"/v1/scramble/many", `{"count":2,"unsolvable":true}`, 200, `"solvable":false`},
		{"/v1/scramble/many", `{"count":100000}`, 413, `up to 62500 boards of 4x4`},
		{"/v1/scramble", `{"goal":"1 2/3 0"}`, 200, `"goal":"1 2/3 0"`},
		{"/v1/scramble", `{"goal":[[0,1],[2,3]],"seed":9223372036854775807}`, 200, `"goal":"0 1/2 3","seed":9223372036854775807`},
		{"/v1/scramble", `{"metric":"multi"}`, 200, `"options":{"metric":"multi"}`},
		{"/v1/scramble", `{"size":"3x3"} x`, 400, `"bad_json"`},
		{"/v1/scramble", `{"size":"3x3","moves":3}`, 400, `unknown option \"moves\"`},
		{"/v1/scramble", `{"seed":"one"}`, 400, `option \"seed\": write a whole number`},
		{"/v1/scramble", `{"size":"3x3","goal":"1 2/3 0"}`, 400, `the goal is 2x2`},
		{"/v1/scramble", `{"size":"3x3","length":32}`, 400, `31`},
		{"/v1/scramble", `{"size":"3x3","length":-1}`, 400, `"bad_option"`},
		{"/v1/scramble", `{"size":"256x256"}`, 413, `"too_large"`},
		{"/page/read", "3\n0 1 3\n4 2 5\n7 8 6", 200, `{"board":"0 1 3/4 2 5/7 8 6"}`},
		{"/page/read", `{"board":"1 2/0 3","goal":"first"}`, 200, `"goal":"0 1/2 3"`},
		{"/page/read?blank=-1", "0 1/2 -1", 200, `{"board":"1 2/3 0","notes":["the tiles are numbered from 1`},
		{"/page/read", "1 1/2 0", 200, `"repeats":"tile 1 appears twice`},
		{"/page/read?size=" + url.QueryEscape("2x3"), "1 2 3 4 5 0", 200, `"1 2/3 4/5 0"`},
		{"/page/read?size=2x2", "1 2 3 4 5 0", 400, `do not make a square`},
		{"/page/read?size=4x1", "1 2 3 0", 200, `"1 2 3 0/"`},
		{"/page/read?size=4x1", "1 2/3 0", 200, `"1 2/3 0"`},
		{"/page/read", strings.Repeat("1 2/3 0\n1 2/0 3\n", 20_000), 200, `"second":"1 2/0 3","count":40000`},
		{"/page/read", "1 2/3 0\n1 2/3 0\n1 2/3 3", 200, `"count":3,"faults":1`},
		{"/page/read", "id,board\n\xd5\xc5,1230", 200, `"undecodable":true`},
		{"/page/render?format=gif", `{"board":"1 2/0 3","moves":"R"}`, 200, `"type":"image/gif","data":"R0lGOD`},
		{"/page/render?format=png", easyLine, 200, `"data":"iVBORw0K`},
		{"/page/render?format=gif", `{"board":"1 2/0 3","moves":"L"}`, 400, `"bad_moves"`},
		{"/page/render?format=gif", `{"board":"1 2/0 3","moves":"` + strings.Repeat("RL", 2000) + `"}`, 413, `too many to animate`},
		{"/page/render?format=bmp", easyLine, 400, `"bad_option"`},
		{"/v1/nothing", easyLine, 404, `"not_found"`},
		{"/v1/health", easyLine, 405, `"bad_method"`},
	} {
		s.post(c.path, c.body).expect(t, c.status, c.want)
	}
}

func TestScrambleIsTheLibrarysAndHasTheLengthAskedFor(t *testing.T) {
	s := startServer(t, Config{})
	goal, _ := taquin.Snail.Board(4, 3)
	dealt := s.post("/v1/scramble", `{"size":"4x3","goal":"snail"}`).last()
	scrambler, _ := taquin.NewScrambler(goal, uint64(dealt["seed"].(float64)))
	if want := scrambler.Next().String(); dealt["board"] != want {
		t.Errorf("dealt %v, but its seed gives %s", dealt, want)
	}
	for _, size := range []string{"3x3", "4x4"} {
		exact := s.post("/v1/scramble", `{"size":"`+size+`","length":17}`)
		s.post("/v1/solve", exact.body).expect(t, http.StatusOK, `"length":17,"optimal":true`)
	}
}

func TestAStreamsBoundsCloseInAndShutdownSendsTheBest(t *testing.T) {
	s := startServer(t, Config{})
	running := s.occupy()
	s.stop()
	stream := s.finish(running)
	board, _ := taquin.ParseBoard(hardBoard)
	lower, length := 0.0, 1e9
	for i, l := range stream.lines {
		if (l["status"] == "searching") == (i == len(stream.lines)-1) || l["lower_bound"].(float64) < lower {
			t.Fatalf("line %d is %v, after the bound %v", i+1, l, lower)
		}
		lower = l["lower_bound"].(float64)
		if moves, ok := l["blank_moves"].(string); ok {
			if err := taquin.Verify(board, taquin.Moves(moves), nil); err != nil || l["length"] != float64(len(moves)) || l["length"].(float64) > length {
				t.Fatalf("%v came after the length %v: %v", l, length, err)
			}
			length = l["length"].(float64)
		}
	}
	if last := stream.last(); len(stream.lines) < 2 || last["length"] != length || !strings.Contains(fmt.Sprint(last["reason"]), "shutting down") {
		t.Errorf("the last of %d lines is %v", len(stream.lines), last)
	}
}

func TestCompareRunsRealSearches(t *testing.T) {
	var runs []compare.Row
	answer := startServer(t, Config{}).post("/page/compare", `{"board":"4 1 2/5 0 3"}`)
	if err := json.Unmarshal([]byte(answer.body), &runs); err != nil || len(runs) != len(solve.NamesOf(func(a solve.Algorithm) bool { return a.Textbook })) {
		t.Fatalf("%v: %s", err, answer.body)
	}
	for _, run := range runs {
		algorithm, _ := solve.Named(run.Algorithm)
		if algorithm.Exact && (run.Length != 5 || !run.Optimal || len(run.Depths) == 0) || (run.GoalDepths != nil) != (run.Algorithm == "bidirectional") {
			t.Errorf("%+v", run)
		}
	}
}

func TestARequestCannotNameAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte("1 2/3 0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := startServer(t, Config{})
	s.post("/v1/solve", fmt.Sprintf(`{"board":%q}`, path)).expect(t, http.StatusBadRequest)
	s.post("/v1/solve", fmt.Sprintf(`{"board":"1 2/3 0","goal":%q}`, path)).expect(t, http.StatusBadRequest)
	s.post("/v1/scramble", fmt.Sprintf(`{"goal":%q}`, path)).expect(t, http.StatusBadRequest)
	for _, path := range []string{"/server.go", "/js/../../server.go", "/js/", "/package.json"} {
		s.get(path).expect(t, http.StatusNotFound)
	}
}

func TestThePageIsServedUnderAStrictPolicy(t *testing.T) {
	s := startServer(t, Config{})
	home := s.get("/")
	home.expect(t, http.StatusOK, "<title>Taquin")
	if policy := home.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	s.get("/", "If-None-Match", home.Header.Get("ETag")).expect(t, http.StatusNotModified)
	routes := map[string]route{}
	addAssets(routes)
	for path := range routes {
		if s.get(path).Header.Get("Content-Type") == "" {
			t.Errorf("%s has no type", path)
		}
	}
}

func TestManyClientsGetTheirOwnAnswers(t *testing.T) {
	s := startServer(t, Config{})
	var clients sync.WaitGroup
	for client := range 16 {
		clients.Go(func() {
			for range 10 {
				answer := s.post("/v1/solve", fmt.Sprintf(`{"id":%d,"board":"8 6 7/2 5 4/3 0 1"}`, client))
				if answer.StatusCode != http.StatusTooManyRequests { // possible on an overloaded machine
					answer.expect(t, http.StatusOK, fmt.Sprintf(`{"id":%d,`, client), `"length":31,`)
				}
			}
		})
	}
	clients.Wait()
}
