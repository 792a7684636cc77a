package main

import (
	"fmt"
	"strings"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/grid"
)

// basicCourses come first. A beam learns best from boards that it solves, so the boards grow.
var basicCourses = []course{
	{
		shapes: shapes("4x4 5x5"), boards: 800, batch: 16, width: 48,
		firstRate: 0.02, lastRate: 0.04, trace: 0.95, smallGradient: 0.04,
	},
	{
		shapes: shapes("5x5 6x6"), boards: 800, batch: 16, width: 48,
		firstRate: 0.04, lastRate: 0.04, trace: 0.9, smallGradient: 0.04,
	},
	{
		shapes: shapes("6x6 7x7 8x8"), boards: 800, batch: 16, width: 48,
		firstRate: 0.04, lastRate: 0.03, trace: 0.9, smallGradient: 0.04,
	},
}

// afterBasics adds the settings that all the later courses have in common.
func (c course) afterBasics() course {
	c.momentum, c.smallGradient, c.minGain = 0.8, 0.08, beam.Unit/16
	return c
}

// sharedCourse follows the basic courses. Every branch starts from its result.
var sharedCourse = course{
	shapes: shapes("5x5 6x6 7x7 7x7 8x8 8x6"), boards: 9600, batch: 24, width: 128,
	firstRate: 0.035, lastRate: 0.015, trace: 0.94,
}

// A branch is the courses that make one kind of models.
type branch struct {
	kind beam.Kind
	// firstPhases holds, for each phase of the kind, the phase of the shared result that it starts from.
	firstPhases []int
	courses     []course
}

var branches = []branch{
	{beam.Large, []int{0, 0, 1, 2}, []course{
		{
			shapes: shapes("8x8 9x9 10x10 10x10 12x12"), boards: 2400, batch: 8, width: 96,
			firstRate: 0.025, lastRate: 0.02, trace: 0.95,
		},
		{
			shapes: shapes("10x10 12x12 14x14 14x14 16x16 18x18 20x20 18x8"), boards: 2000, batch: 5, width: 64,
			firstRate: 0.025, lastRate: 0.015, trace: 0.96, learnFromFailures: true,
		},
		{
			shapes: shapes("9x9 10x10 10x10 10x10 10x10 10x10 12x12 15x15 20x20"), boards: 5600, batch: 8, width: 160,
			firstRate: 0.02, lastRate: 0.001, trace: 0.96, relocate: true,
		},
	}},
	{beam.Small, []int{0, 1, 2}, []course{
		{
			shapes: shapes("5x5 5x5 6x6 6x6 7x7 7x7 7x7 7x7 8x8"), boards: 12000, batch: 24, width: 300,
			firstRate: 0.018, lastRate: 0.001, trace: 0.95,
		},
	}},
	{beam.NearHome, []int{1}, []course{
		{
			shapes: shapes("12x12 14x14 20x20 30x30"), boards: 2000, batch: 20, width: 48,
			firstRate: 0.04, lastRate: 0.03, trace: 0.98, randomGoals: 0.6, scrambleMoves: 200,
		},
		{
			shapes: shapes("10x10 12x12 14x14 16x16 20x20 30x30 20x4"), boards: 4000, batch: 16, width: 64,
			firstRate: 0.035, lastRate: 0.003, trace: 0.98, randomGoals: 0.6, scrambleMoves: 900,
		},
	}},
	{beam.General, []int{0, 1, 2}, []course{
		{
			shapes: shapes("4x4 5x4 5x5 5x5 5x5 6x5 6x6 7x7 8x8 5x3 8x3 12x3 6x2 10x2 12x2"),
			boards: 9600, batch: 48, width: 128,
			firstRate: 0.035, lastRate: 0.002, trace: 0.95, randomGoals: 0.9,
		},
	}},
}

// patternedBranch starts from the finished Small models, and so can be trained by itself.
var patternedBranch = branch{beam.Patterned, []int{0, 0, 1, 2}, []course{
	{
		shapes: shapes("5x4 5x5 5x5 5x5 6x5 6x6 6x6 6x6 7x7 7x7 8x8 8x8"), patterned: true,
		boards: 14400, batch: 36, width: 128, firstRate: 0.02, lastRate: 0.001, trace: 0.97,
	},
}}

// shapes reads a list such as "4x4 5x3", of widths and heights.
func shapes(list string) (all []grid.Shape) {
	for text := range strings.FieldsSeq(list) {
		var shape grid.Shape
		if _, err := fmt.Sscanf(text, "%dx%d", &shape.W, &shape.H); err != nil {
			panic(err)
		}
		all = append(all, shape)
	}
	return all
}
