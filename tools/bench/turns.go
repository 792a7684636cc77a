package main

import (
	"fmt"
	"slices"
)

// race proves boards in turns with every peer, each in a fresh process, and prints a row for each.
func (b *bench) race(what string, boards []board, flags ...string) {
	runs := make([][]totals, 1+len(b.peers))
	for range b.rounds {
		ours := b.prove(boards, flags...)
		runs[0] = append(runs[0], ours)
		for i, p := range b.peers {
			theirs := p.solve(boards, ours.answers, flags)
			b.check(disagreement(p.name, ours.answers, theirs.answers))
			runs[1+i] = append(runs[1+i], theirs)
		}
	}
	searched, whole := func(t totals) float64 { return t.searched }, func(t totals) float64 { return t.seconds }
	search := median(figures(runs[0], searched))
	nodes := median(figures(runs[0], func(t totals) float64 { return t.nodes }))
	row(what, "search %.3g s, whole process %.3g s; %.0f nodes a board, %.0f ns a node",
		search, median(figures(runs[0], whole)), nodes/float64(len(boards)), 1e9*search/nodes)
	for i, p := range b.peers {
		text := "whole process " + compared(figures(runs[0], whole), figures(runs[1+i], whole))
		if runs[1+i][0].searched > 0 {
			text = "search " + compared(figures(runs[0], searched), figures(runs[1+i], searched)) + "; " + text
		}
		row("The same, "+p.name, "%s", text)
	}
}

// raceEach proves each board in a process of its own, in turns with the other builds.
// It prints a row for each board, and then the times for them all.
func (b *bench) raceEach(what string, boards []board, prove func(build *bench, one []board) totals) {
	builds := b.builds()
	all := make([][]float64, len(builds))
	for i := range all {
		all[i] = make([]float64, b.rounds)
	}
	for _, one := range boards {
		var ours totals
		seconds := b.inTurns(func(build *bench) float64 {
			t := prove(build, []board{one})
			if build == b {
				ours = t
			}
			b.check(disagreement(build.taquin, ours.answers, t.answers))
			return t.seconds
		})
		text := fmt.Sprintf("%.0f moves, %.3g nodes, %.3g s", ours.length, ours.nodes, median(seconds[0]))
		for i, rounds := range seconds {
			for round, took := range rounds {
				all[i][round] += took
			}
			if i > 0 {
				text += fmt.Sprintf("; %s %.3g s", b.withCommitsOnly().peers[i-1].name, median(rounds))
			}
		}
		row(fmt.Sprint("Board ", one.ID), "%s", text)
	}
	b.report(what, all)
}

// builds returns this build of Taquin, and then the others.
func (b *bench) builds() []*bench {
	builds := []*bench{b}
	for _, p := range b.withCommitsOnly().peers {
		builds = append(builds, p.earlier)
	}
	return builds
}

// nameOf returns the title of a build's row, given that of ours.
func (b *bench) nameOf(build *bench, what string) string {
	if index := slices.IndexFunc(b.peers, func(p peer) bool { return p.earlier == build }); index >= 0 {
		return "The same, " + b.peers[index].name
	}
	return what
}

// inTurns returns the seconds that some work takes, by build and by round.
func (b *bench) inTurns(work func(build *bench) (seconds float64)) [][]float64 {
	builds := b.builds()
	seconds := make([][]float64, len(builds))
	for range b.rounds {
		for i, build := range builds {
			seconds[i] = append(seconds[i], work(build))
		}
	}
	return seconds
}

// report prints a row for each build's seconds.
func (b *bench) report(what string, seconds [][]float64) {
	row(what, "%.3g s", median(seconds[0]))
	for i, p := range b.withCommitsOnly().peers {
		row("The same, "+p.name, "%s", compared(seconds[0], seconds[1+i]))
	}
}

func figures(runs []totals, figure func(totals) float64) (all []float64) {
	for _, t := range runs {
		all = append(all, figure(t))
	}
	return all
}

// compared gives a peer's median time, and its ratio to ours.
func compared(ours, theirs []float64) string {
	return fmt.Sprintf("%.3g s, %s times ours", median(theirs), ratio(theirs, ours))
}

// ratio gives the median and the range of the ratios of two series of times, round by round.
func ratio(these, those []float64) string {
	ratios := make([]float64, len(these))
	for i := range ratios {
		ratios[i] = these[i] / those[i]
	}
	return fmt.Sprintf("%.2f (%.2f to %.2f)", median(ratios), slices.Min(ratios), slices.Max(ratios))
}
