package pdb

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/taquin/taquin/internal/grid"
)

// eachKernel calls use with a builder for the portable kernel, and for the one in assembly if it runs here.
func eachKernel(space *Space, use func(name string, b *Builder)) {
	b := NewBuilder(space)
	if b.vectors {
		use("vectors", b)
	}
	b.vectors = false
	use("portable", b)
}

// A stored table's name fixes its content, so these sums, which are of a release's tables, must never change.
func TestEveryKernelBuildsTheStoredBytes(t *testing.T) {
	for _, c := range []struct {
		w, h  int
		homes Cells
		blank int
		sum   uint32
	}{
		{2, 2, 0x2, 0, 0xa988dff7},
		{3, 3, 0x11, 8, 0x0cf436fe},
		{6, 6, 0xc2, 0, 0x99dcc2b9},
		{5, 5, 0x318, 0, 0x55dcb6e6},
		{4, 4, 0x3e, 0, 0xe0363cc8},
		{4, 5, 0x1332, 0, 0x8570df09},
		{3, 4, 0xfc0, 1, 0xfc5db41e},
		{3, 3, 0x1fa, 0, 0x80d38101},
		{3, 4, 0x6da, 0, 0xa596c9e1},
		{2, 5, 0x3f9, 1, 0x76028a11},
		{2, 6, 0xff0, 0, 0xde11eb8a},
	} {
		p := New(grid.Shape{W: c.w, H: c.h}, c.homes, c.blank)
		eachKernel(NewSpace(p.Shape, p.Homes.Len()), func(kernel string, b *Builder) {
			bits, err := b.Build(t.Context(), p, 2, func(float64) {})
			if sum := crc32.ChecksumIEEE(bits); sum != c.sum || err != nil {
				t.Errorf("%s, %s: got the sum %#08x, %v", p.Name(), kernel, sum, err)
			}
		})
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, c := range []struct {
		side  int
		homes Cells
	}{{4, 0x33 << 2}, {4, 0x3e}, {4, 0x7e}, {4, 0xfe}, {4, 0xff00}, {5, 0x63 << 2}, {5, 0x67 << 2}, {5, 0xe7 << 2}, {6, 0x30e}} {
		p := New(grid.Shape{W: c.side, H: c.side}, c.homes, 0)
		b.Run(fmt.Sprintf("%v-%dtiles", p.Shape, p.Homes.Len()), func(b *testing.B) {
			b.Run("prepare", func(b *testing.B) {
				for b.Loop() {
					NewBuilder(NewSpace(p.Shape, p.Homes.Len()))
				}
			})
			eachKernel(NewSpace(p.Shape, p.Homes.Len()), func(kernel string, builder *Builder) {
				b.Run(kernel, func(b *testing.B) {
					for b.Loop() {
						if _, err := builder.Build(b.Context(), p, 1, func(float64) {}); err != nil {
							b.Fatal(err)
						}
					}
				})
			})
		})
	}
}

func BenchmarkBuildDense(b *testing.B) {
	for _, homes := range []Cells{0x3332, 0xcccc} {
		p := Pattern{Shape: grid.Shape{W: 4, H: 4}, Homes: homes, Dense: true}
		b.Run(fmt.Sprintf("%dtiles", homes.Len()), func(b *testing.B) {
			for b.Loop() {
				if _, err := BuildDense(b.Context(), p, 1, func(float64) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
