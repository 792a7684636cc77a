package search

import (
	"context"
	"fmt"
	"slices"
	"testing"
)

// interleaved runs some pieces of work on one thread.
func interleaved(t *testing.T, pieces ...func(*Fiber)) {
	next := func(bool) (piece func(*Fiber), ok bool) {
		if ok = len(pieces) > 0; ok {
			piece, pieces = pieces[0], pieces[1:]
		}
		return piece, ok
	}
	Interleave(t.Context(), next, func(ctx context.Context, piece func(*Fiber)) { piece(FiberOf(ctx)) })
}

type diary []string

// searching returns work that shares its thread for some steps.
func (d *diary) searching(name string, steps int) func(*Fiber) {
	return func(f *Fiber) {
		f.Share(func() bool {
			*d, steps = append(*d, name), steps-1
			return steps > 0
		})
		*d = append(*d, name+" ends")
	}
}

func TestFibersTakeStepsInRotationAndNewWorkFillsTheirPlaces(t *testing.T) {
	var got diary
	interleaved(t, got.searching("a", 2), got.searching("b", 3), got.searching("c", 1))
	if want := "[a b a a ends b c c ends b b ends]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestLongWorkWaitsForTheOthersAndAdmitsNoMore(t *testing.T) {
	var got diary
	long := func(name string) func(*Fiber) {
		return func(f *Fiber) {
			f.Share(func() bool { return false })
			f.Alone()
			got = append(got, name)
		}
	}
	interleaved(t, long("x"), got.searching("a", 3), long("y"), long("z"))
	if want := (diary{"a", "a", "a", "a ends", "x", "y", "z"}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

type memoryFault struct{}

func (memoryFault) Addr() uintptr { return 0 }

func TestAFaultInAStepGoesToItsOwnFiber(t *testing.T) {
	var got diary
	var cause any
	interleaved(t, got.searching("a", 3), func(f *Fiber) {
		defer func() { cause = recover() }()
		f.Share(func() bool { panic(memoryFault{}) })
	})
	if cause != (memoryFault{}) || len(got) != 4 {
		t.Errorf("recovered %v, and the other did %v", cause, got)
	}
}

func TestFibersOfAThreadOccupyOneCore(t *testing.T) {
	cores := &Cores{Limit: 1}
	work := func(f *Fiber) {
		f.Occupy(cores)
		defer f.Release(cores)
		f.Share(func() bool {
			if cores.Crowded() || cores.Borrow() {
				t.Error("the thread does not count as one core")
			}
			return false
		})
	}
	interleaved(t, work, work, work)
	if !cores.Borrow() {
		t.Error("the core was not released")
	}
}

func TestWorkWithoutAFiberRunsStraightThrough(t *testing.T) {
	var got diary
	got.searching("a", 2)(FiberOf(t.Context()))
	if len(got) != 3 {
		t.Errorf("got %v", got)
	}
}
