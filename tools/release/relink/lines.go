package relink

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Go's runtime has a table of the program's functions, runtime.pclntab. Each record there points to several
// tables that map the function's addresses to values. The garbage collector needs most of them. Those
// of files and lines serve only a traceback, and are a twelfth of the download.
//
// These are the places of the fields in runtime.pcHeader and runtime._func. The header starts
// with a number that changes whenever they do.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctionCount   = 8
	headerFilesOffset     = 40
	headerValuesOffset    = 56
	headerFunctionsOffset = 64

	recordFrameSizes = 16
	recordFiles      = 20
	recordLines      = 24
	recordOtherCount = 28
	recordUnitFiles  = 32
	recordFirstLine  = 36
	recordOthers     = 44
)

// dropLines clears the tables of files and lines in the segment that has them.
// A traceback still names each function, and gives "?:0" as its place.
func dropLines(segments []segment) error {
	for _, s := range segments {
		if at := bytes.Index(s.data, []byte(tableMagic)); at >= 0 {
			dropLinesOf(s.data[at:])
			return nil
		}
	}
	return errors.New("the table of functions is missing, or has a new format")
}

func dropLinesOf(header []byte) {
	field := func(record []byte, at int) int { return int(binary.LittleEndian.Uint32(record[at:])) }
	values, functions := header[field(header, headerValuesOffset):], header[field(header, headerFunctionsOffset):]
	clear(header[field(header, headerFilesOffset):field(header, headerValuesOffset)]) // the files' names

	// The linker stores equal tables once, so a table of lines may be one that is needed too.
	needed, unneeded := map[int]bool{0: true}, map[int]bool{}
	for i := range field(header, headerFunctionCount) {
		record := functions[field(functions, 8*i+4):] // the index has each function's address, and its record's offset
		needed[field(record, recordFrameSizes)] = true
		for other := range field(record, recordOtherCount) {
			needed[field(record, recordOthers+4*other)] = true
		}
		unneeded[field(record, recordFiles)], unneeded[field(record, recordLines)] = true, true
		for _, at := range []int{recordFiles, recordLines, recordUnitFiles, recordFirstLine} {
			clear(record[at : at+4])
		}
	}
	for offset := range unneeded {
		if !needed[offset] {
			clear(values[offset:][:valueTableSize(values[offset:])])
		}
	}
}

// valueTableSize returns the bytes of a table: pairs of numbers, until one after the first starts with zero.
func valueTableSize(table []byte) int {
	r := &reader{rest: table}
	for isFirst := true; r.unsigned() != 0 || isFirst; isFirst = false {
		r.unsigned()
	}
	return len(table) - len(r.rest)
}
