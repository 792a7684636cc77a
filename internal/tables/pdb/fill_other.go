//go:build !amd64 || purego

package pdb

const haveVectors = false

func (l *level) fillByVectors(zones []uint32) (completed int, grew bool) { return l.fill(zones) }
