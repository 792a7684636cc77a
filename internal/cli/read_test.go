package cli

import (
	"bytes"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/taquin/taquin/internal/vision/scene"
)

func TestImagesAreRead(t *testing.T) {
	t.Setenv("TAQUIN_CACHE", t.TempDir())
	folder := t.TempDir()
	save := func(name string, drawn image.Image) string {
		path := filepath.Join(folder, name)
		if err := imaging.Save(drawn, path); err != nil {
			t.Fatal(err)
		}
		return path
	}
	board := func(picture image.Image, tiles ...int) image.Image {
		return scene.Plain(scene.Puzzle{Columns: 3, Rows: 3, Tiles: tiles, Picture: picture})
	}
	numbers, twoFives := save("numbers.png", board(nil, 1, 2, 3, 4, 5, 6, 0, 7, 8)), save("fives.gif", board(nil, 1, 2, 3, 4, 5, 6, 0, 7, 5))
	toy, empty := save("toy.png", board(nil, 1, 4, 3, 5, 2, 6, 7, 8, 9)), save("empty.png", image.NewGray(image.Rect(0, 0, 50, 50)))
	finished, pieces := save("finished.jpg", scene.Leaves(1)), save("pieces.png", board(scene.Leaves(1), 2, 0, 3, 4, 5, 6, 7, 8, 9))
	stdin, _ := os.ReadFile(numbers)
	for _, c := range []struct {
		args           []string
		exit           int
		stdout, stderr string
	}{
		{[]string{"read", numbers}, 0, "1 2 3/4 5 6/0 7 8\n", ""},
		{[]string{"read", "-", "--json"}, 0, `{"board":"1 2 3/4 5 6/0 7 8","unsure":[],`, ""},
		{[]string{"read", twoFives}, 0, "unsure: 1 2 3/4 ", "in row 2, column 2; the"},
		{[]string{"solve", twoFives}, 2, "", "--accept-unsure"},
		{[]string{"check", twoFives, "--lang=zh"}, 2, "", "第 2 行第 2 列"},
		{[]string{"check", twoFives, "--json"}, 2, `{"unsure":[5,9],"reading":"1 2 3/4 `, ""},
		{[]string{"read", empty, "--json"}, 2, `"code":"no_board"`, ""},
		{[]string{"read", pieces, "--picture", finished}, 0, "2 0 3/4 5 6/7 8 9\n", `--goal "0 2 3/4 5 6/7 8 9"`},
		{[]string{"read", "1 2/3 0"}, 2, "", "there is no file"},
		{[]string{"solve"}, 0, "2 moves", "read as 1 2 3/4 5 6/0 7 8"},
		{[]string{"solve", pieces, "--picture", finished}, 0, "tiles to push: 2\n", "read as 2 0 3/"},
		{[]string{"solve", toy, "--pocket", "above-left", "--json"}, 0, `"moves_before":"","moves_after":""`, "read as 0 = =/1 "},
		{[]string{"solve", toy, "--pocket", "above-left", "--goal", "0 2 3/4 5 6/7 8 9"}, 0, "(goal 0 = =/1 2 3/4 5 6/7 8 9)", "read as"},
		{[]string{"solve", toy, "--pocket", "above-left", "--goal", "first"}, 0, "(goal 0 = =/1 2 3/4 5 6/7 8 9)", "read as"},
		{[]string{"solve", "1 2/3 0", "--pocket", "above-left"}, 2, "", "for an image"},
		{[]string{"check", numbers, "--goal", "snail", "--json"}, 1, `"unsure":[]`, "read as"},
	} {
		var stdout, stderr strings.Builder
		exit := Run(t.Context(), c.args, bytes.NewReader(stdin), &stdout, &stderr)
		if exit != c.exit || !strings.Contains(stdout.String(), c.stdout) || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("%q: exit %d\n%s%s", c.args, exit, &stdout, &stderr)
		}
	}
}

func TestADoubtfulReadingGetsNoAnswerThroughAPipe(t *testing.T) {
	t.Setenv("TAQUIN_CACHE", t.TempDir())
	run := func(stdin string, args ...string) (int, string) {
		var stdout strings.Builder
		return Run(t.Context(), args, strings.NewReader(stdin), &stdout, io.Discard), stdout.String()
	}
	var file bytes.Buffer
	twoFives := scene.Plain(scene.Puzzle{Columns: 3, Rows: 3, Tiles: []int{1, 2, 3, 4, 5, 6, 0, 7, 5}})
	if err := imaging.Encode(&file, twoFives, imaging.PNG); err != nil {
		t.Fatal(err)
	}
	_, text := run(file.String(), "read", "-")
	_, line := run(file.String(), "read", "-", "--json")
	const twoBoards = `{"board":"1 2/0 3","unsure":[],"unsure_grid":"two_boards","second":{"board":"0 2/1 3"}}`
	for _, piped := range []string{text, line, twoBoards} {
		for _, command := range []string{"solve", "check"} {
			exit, answer := run(piped, command, "--json")
			if exit != 2 || !strings.Contains(answer, `"code":"unsure"`) || !strings.Contains(answer, `"reading":"1 2`) ||
				strings.Contains(answer, "length") {
				t.Errorf("%s of %s: exit %d: %s", command, piped, exit, answer)
			}
			exit, answer = run(piped, command, "--json", "--accept-unsure")
			if exit > 1 || !strings.Contains(answer, `"solvable"`) {
				t.Errorf("%s of %s, accepted: exit %d: %s", command, piped, exit, answer)
			}
			if again, _ := run(answer, "check"); again != exit {
				t.Errorf("check of %s: exit %d", answer, again)
			}
		}
	}
	if exit, answer := run(twoBoards, "solve", "--goal", "0 2/1 3"); exit != 0 {
		t.Errorf("with the second board as the goal: exit %d: %s", exit, answer)
	}
}
