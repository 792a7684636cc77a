package web

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/taquin/taquin"
)

// korfFirst, the first of Korf's boards, takes 57 moves, and is far too hard to prove without tables.
const korfFirst = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"

// run returns the value of an async function's body, in which call(route, request, signal) asks the engine.
func (p *page) run(body string) string {
	p.t.Helper()
	p.value(`window.outcome = undefined, import(new URL("js/engine.js", location)).then(async (engine) => {
		const call = (route, request, signal = new AbortController().signal, onProgress) => engine.call(route, JSON.stringify(request), signal, onProgress);
		` + body + `}).catch((error) => error).then((value) => (window.outcome = String(value)))`)
	p.await("window.outcome !== undefined", "true")
	return p.value("window.outcome")
}

func (p *page) expectRun(body, want string) {
	p.t.Helper()
	if got := p.run(body); got != want {
		p.t.Fatalf("got %s, want %s from %s", got, want, body)
	}
}

// eachTable is a script that puts back each stored table after change, and returns how many change found true.
func eachTable(change string) string {
	return `const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
		const files = (await done(indexedDB.open("taquin-tables", 1))).transaction("files", "readwrite").objectStore("files");
		let count = 0;
		for (const name of await done(files.getAllKeys())) {
			let file = await done(files.get(name));
			count += Boolean(` + change + `);
			await done(files.put(file, name));
		}
		// A reload would abort a transaction that has not ended.
		await new Promise((resolve) => (files.transaction.oncomplete = resolve));
		return count;`
}

func TestSiteKeepsItsTablesAndRebuildsDamagedOnes(t *testing.T) {
	p := openTab(t, startSite(t), "")
	const solve = `return (await call("v1/solve", {board: "` + korfFirst + `", goal: "first"})).length`
	p.expectRun(solve, "57")
	stored := p.run(eachTable(`new TextDecoder().decode(file.slice(0, 6)) === "TAQUIN"`))
	if stored == "0" {
		t.Fatal("no table was stored")
	}

	// A byte hidden behind each file is lost if the table is built and stored again.
	p.run(eachTable(`file = new Uint8Array(Uint8Array.from([...file, 7]).buffer, 0, file.length)`))
	p.reload()
	p.expectRun(solve, "57")
	p.expectRun(eachTable(`file.buffer.byteLength > file.length`), stored)

	p.run(eachTable(`file.fill(0x55, 256)`))
	p.reload()
	p.expectRun(solve, "57")
	if p.run(eachTable(`file.subarray(256).some((byte) => byte !== 0x55)`)) == "0" {
		t.Error("no table was built again")
	}
}

func TestSiteProvesABoardWithItsFirstFilesAndKeepsTheRest(t *testing.T) {
	const (
		solveSmall = `return (await call("v1/solve", {board: "` + korfFirst + `", goal: "first", options: {optimal: true}})).length`
		solveLarge = `const {code, status} = await call("v1/solve", {board: "` + hardBoard + `", options: {time: 0.01}});
			return code ?? status`
		draw = `const {code, type} = await call("page/render?format=png", {board: "1 2/3 0"}); return code ?? type`
	)
	var host host
	host.files.Store(firstFiles(t))
	p := openTab(t, serveSite(t, &host), "")
	p.expectRun(solveLarge, "not_running")
	p.expectRun(draw, "not_running")
	p.expectRun(solveSmall, "57")
	p.await(saysItWorksOffline, "false")

	host.files.Store(siteFiles(t))
	p.reload()
	p.await(saysItWorksOffline, "true")
	p.stop()
	p.reload()
	p.expectRun(solveLarge, "solved")
	p.expectRun(draw, "image/png")
}

func TestSiteEndsAStoppedSearch(t *testing.T) {
	// Two searches run at once, so the third shows progress only if a stop has ended one.
	openTab(t, startSite(t), "").expectRun(`
		const reasons = [];
		for (const metric of ["single", "multi", "single"]) {
			const search = new AbortController();
			const request = {board: "`+hardBoard+`", options: {time: "1h", metric}};
			await call("v1/solve/stream", request, search.signal, () => search.abort()).catch((error) => reasons.push(error.name));
		}
		return reasons`, "AbortError,AbortError,AbortError")
}

// TestSiteSpeed measures the figures in docs/javascript.md, on the site and on a
// server with one thread. Each board has a new origin, so no table is stored.
func TestSiteSpeed(t *testing.T) {
	if os.Getenv("TAQUIN_MEASURE") != "1" {
		t.Skip("skipping a measurement: set TAQUIN_MEASURE=1")
	}
	const measure = `await call("v1/check", {});
		let began = performance.now(), last = began, pause = 0;
		setInterval(() => { pause = Math.max(pause, performance.now() - last); last = performance.now() }, 5);
		const {length, optimal} = await call("v1/solve/stream", {board: %q, options: {time: %d}});
		return [began, performance.now() - began, pause, length, optimal].map(Math.round).join(" ")`
	builds := map[string]func(*testing.T) *testServer{"site": startSite, "native": func(t *testing.T) *testServer { return startServer(t, Config{}) }}
	for build, start := range builds {
		for _, set := range []struct{ side, count, seconds int }{{4, 21, 5}, {5, 1, 5}, {10, 1, 1}, {10, 1, 5}} {
			goal, _ := taquin.Last.Board(set.side, set.side)
			scrambler, _ := taquin.NewScrambler(goal, 1)
			var loads, solves []int
			for range set.count {
				board := scrambler.Next()
				t.Run(fmt.Sprintf("%s/%dx%[2]d/%ds", build, set.side, set.seconds), func(t *testing.T) {
					var load, solve, pause, length, proven int
					figures := openTab(t, start(t), "").run(fmt.Sprintf(measure, board, set.seconds))
					if _, err := fmt.Sscan(figures, &load, &solve, &pause, &length, &proven); err != nil {
						t.Fatal(figures)
					}
					loads, solves = append(loads, load), append(solves, solve)
					t.Logf("%d moves in %d ms, proven: %v; the page's longest pause was %d ms", length, solve, proven == 1, pause)
				})
			}
			if len(solves) > 1 {
				slices.Sort(loads)
				slices.Sort(solves)
				t.Logf("%s: the medians are %d ms to load and %d ms to solve", build, loads[len(loads)/2], solves[len(solves)/2])
			}
		}
	}
}
