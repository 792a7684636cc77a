package relink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's runtime has a table of the program's functions, runtime.pclntab. Each record there points to
// several tables that map the function's addresses to values, and to other data. The garbage collector
// needs most of them. Those of files, lines and inlined calls serve only a traceback, and are a seventh
// of the download.
//
// These are the places of the fields in the runtime's pcHeader, moduledata, _func and inlinedCall.
// The header starts with a number that changes when the format does.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctionCount = 8
	headerNames         = 32
	headerFiles         = 40
	headerValues        = 56
	headerFunctions     = 64

	moduleFunctionData = 320
	mostPadding        = 64 // between the records and that data

	recordName       = 4
	recordFrameSizes = 16
	recordFiles      = 20
	recordLines      = 24
	recordTableCount = 28
	recordUnitFiles  = 32
	recordFirstLine  = 36
	recordKind       = 40 // one byte, which is zero for an ordinary function
	recordDataCount  = 43 // one byte
	recordTables     = 44 // the offsets of further tables, and then those of the other data

	inlinedCallName = 4
	inlinedCallSize = 16

	// Among a record's further tables is one from an address to its inlined call, and among its data the list of these.
	inlinedTable, inlinedData = 2, 3
	noData                    = 1<<32 - 1
)

var errTableFormat = errors.New("the table of functions is missing, or has a new format")

// functionTable is the parts of runtime.pclntab. Records give offsets into them.
type functionTable struct {
	names, files, values, data []byte
	records                    []record
}

// A record describes one function.
type record []byte

func field(fields []byte, at int) int { return int(binary.LittleEndian.Uint32(fields[at:])) }

// tableAt and dataAt return the places of a record's fields that vary in number.
func (r record) tableAt(index int) int { return recordTables + 4*index }
func (r record) dataAt(index int) int  { return r.tableAt(field(r, recordTableCount) + index) }

// trimTracebacks clears what only a traceback needs. That still names each function that
// was not inlined, and gives "?:0" as its place.
func trimTracebacks(segments []segment) error {
	header, address := find(segments, []byte(tableMagic))
	if header == nil {
		return errTableFormat
	}
	part := func(from, to int) []byte { return header[field(header, from):field(header, to)] }
	t := functionTable{
		names: part(headerNames, headerFiles), files: part(headerFiles, headerValues),
		values: part(headerValues, headerFunctions),
	}
	functions, recordsEnd := field(header, headerFunctions), 0
	for i := range field(header, headerFunctionCount) {
		// The index has each function's address, and its record's offset.
		start := functions + field(header, functions+8*i+4)
		r := record(header[start:])
		t.records, recordsEnd = append(t.records, r), start+r.dataAt(int(r[recordDataCount]))
	}

	// Only runtime.moduledata says where the other data are. It starts with the addresses of the header and the names.
	pointer := binary.LittleEndian.AppendUint64
	module, _ := find(segments, pointer(pointer(nil, uint64(address)), uint64(address+field(header, headerNames))))
	if module == nil {
		return errTableFormat
	}
	data := field(module, moduleFunctionData) - address
	if data < recordsEnd || data > recordsEnd+mostPadding {
		return errTableFormat
	}
	t.data = header[data:]
	return t.trim()
}

// trim first takes the offsets out of the records. It then clears what no record needs: the linker
// stores equal things once, so a table of lines, say, may also be one that the collector reads.
func (t *functionTable) trim() error {
	var unneeded, needed [][]byte
	for _, r := range t.records {
		inlining, err := t.inliningOf(r)
		if err != nil {
			return err
		}
		if r[recordKind] != 0 { // recover must know what was inlined into a wrapper
			needed = append(needed, inlining...)
		} else if inlining != nil {
			unneeded = append(unneeded, inlining...)
			binary.LittleEndian.PutUint32(r[r.tableAt(inlinedTable):], 0)
			binary.LittleEndian.PutUint32(r[r.dataAt(inlinedData):], noData)
		}
		unneeded = append(unneeded, t.table(field(r, recordFiles)), t.table(field(r, recordLines)))
		for _, at := range []int{recordFiles, recordLines, recordUnitFiles, recordFirstLine} {
			binary.LittleEndian.PutUint32(r[at:], 0)
		}
		needed = append(needed, t.name(field(r, recordName)), t.table(field(r, recordFrameSizes)))
		for index := range field(r, recordTableCount) {
			needed = append(needed, t.table(field(r, r.tableAt(index))))
		}
	}
	isNeeded := map[*byte]bool{}
	for _, piece := range needed {
		isNeeded[&piece[:1][0]] = true
	}
	for _, piece := range unneeded {
		if !isNeeded[&piece[:1][0]] {
			clear(piece)
		}
	}
	clear(t.files)
	return nil
}

// inliningOf returns the pieces that describe a function's inlined calls: their table, their list and their names.
func (t *functionTable) inliningOf(r record) (pieces [][]byte, err error) {
	if int(r[recordDataCount]) <= inlinedData || field(r, r.dataAt(inlinedData)) == noData ||
		field(r, recordTableCount) <= inlinedTable {
		return nil, nil
	}
	table := t.table(field(r, r.tableAt(inlinedTable)))
	list := t.data[field(r, r.dataAt(inlinedData)):][:inlinedCallSize*(greatestValue(table)+1)]
	pieces = append(pieces, table, list)
	for call := range slices.Chunk(list, inlinedCallSize) {
		name := field(call, inlinedCallName)
		if name >= len(t.names) || name > 0 && t.names[name-1] != 0 || field(call, 0) > 0xff {
			return nil, errTableFormat
		}
		pieces = append(pieces, t.name(name))
	}
	return pieces, nil
}

func (t *functionTable) name(offset int) []byte {
	name, _, _ := bytes.Cut(t.names[offset:], []byte{0})
	return name
}

// table returns a table of values, without its closing zero. It is pairs of numbers: how the value changes, from -1 at
// first, and for how many addresses it holds. Offset zero stands for none.
func (t *functionTable) table(offset int) []byte {
	r := &reader{rest: t.values[offset:]}
	for isFirst := true; offset > 0 && (isFirst || r.rest[0] != 0); isFirst = false {
		r.unsigned()
		r.unsigned()
	}
	return t.values[offset : len(t.values)-len(r.rest)]
}

func greatestValue(table []byte) int {
	value, greatest := -1, -1
	for r := (&reader{rest: table}); len(r.rest) > 0; r.unsigned() {
		change := r.unsigned() // its sign is in the lowest bit
		value += change>>1 ^ -(change & 1)
		greatest = max(greatest, value)
	}
	return greatest
}
