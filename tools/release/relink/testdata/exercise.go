// Exercise leaves and resumes its functions in every way that Go has, and prints what they computed.
package main

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"
)

func main() {
	debug.SetGCPercent(5)
	var group sync.WaitGroup
	results := make([]uint64, 8)
	for i := range results {
		group.Go(func() { results[i] = tangle(rand.New(rand.NewPCG(1, uint64(i)))) + nestedLoops(i) })
	}
	group.Wait()
	fmt.Println(results, grow(20_000).sum(), selects(), exits(), iterates())
	for kind := range 7 {
		fmt.Println(recovers(kind))
	}
	fmt.Println(recoversOnlyWhenDeferred())
	fmt.Println(reflect.ValueOf(nestedLoops).Call([]reflect.Value{reflect.ValueOf(3)})[0])
	fmt.Println(strings.Contains(string(debug.Stack()), "main.main"))
}

// tangle has loops with several ways in, both with and without a switch of goroutines inside.
func tangle(random *rand.Rand) (sum uint64) {
	bits, steps := random.Uint64(), 0
	if bits&1 == 0 {
		goto second
	}
first:
	if sum, steps = sum*3+1, steps+1; sum>>7&1 == 0 || steps > 5000 {
		goto third
	}
second:
	if sum, steps = sum*5+bits, steps+1; sum>>9&3 != 0 {
		goto first
	}
third:
	runtime.Gosched()
	if bits = random.Uint64(); steps > 5000 {
		return sum
	} else if bits&2 == 0 {
		goto second
	}
	goto first
}

// nestedLoops has loops without a call inside and beside one that has.
func nestedLoops(seed int) uint64 {
	sum := uint64(seed)
outer:
	for i := range uint64(60) {
		for j := range i {
			for k := range j {
				if sum = sum*31 + k; sum%97 == 0 {
					continue outer
				}
			}
			if sum%5 == 0 {
				runtime.Gosched()
			}
		}
	}
	return sum
}

type list struct {
	value int
	next  *list
}

// grow moves its stack many times, and holds pointers there while garbage is collected.
func grow(depth int) *list {
	if depth == 0 {
		runtime.GC()
		return nil
	}
	node := &list{value: depth}
	node.next = grow(depth - 1)
	return node
}

func (l *list) sum() (total int) {
	for ; l != nil; l = l.next {
		total += l.value
	}
	return total
}

func selects() (total int) {
	numbers := make(chan int)
	time.AfterFunc(time.Millisecond, func() {
		for i := range 100 {
			numbers <- i
		}
		close(numbers)
	})
	for {
		select {
		case number, more := <-numbers:
			if total += number; !more {
				return total
			}
		case <-time.After(time.Hour):
		}
	}
}

func exits() string {
	said := make(chan string)
	go func() {
		defer func() { said <- "deferred" }()
		runtime.Goexit()
	}()
	return <-said
}

func iterates() (total int) {
	for word := range strings.FieldsSeq("a bb ccc dddd") {
		defer func() { total *= 2 }()
		if total += len(word); total > 5 {
			break
		}
	}
	return total
}

var (
	nothing *list
	zero    int
)

// recovers lets a panic be recovered by its callee, and then recovers one of its own.
func recovers(kind int) (outcome string) {
	kept := grow(3)
	for range 2 { // in a loop, so that the deferred calls are not simply written out at the function's end
		defer func() { outcome += fmt.Sprint(" then ", recover(), kept.sum()) }()
	}
	outcome = panics(kind, grow(4))
	return fmt.Sprint(kept.next.next.next.value)
}

// panics does so in one of several ways. The stack moves and garbage is collected before it carries on.
func panics(kind int, some *list) (outcome string) {
	defer func() {
		grow(3000)
		outcome += fmt.Sprint(recover(), some.sum())
	}()
	switch kind {
	case 0:
		return fmt.Sprint(nothing.value)
	case 1:
		return fmt.Sprint(some.next.next.next.next.value)
	case 2:
		return []string{"only"}[kind]
	case 3:
		return fmt.Sprint(kind / zero)
	case 4:
		return any(kind).(string)
	case 5:
		panic("on purpose")
	}
	return "no panic"
}

// recoversOnlyWhenDeferred defers a function that is inlined into a wrapper. Its callee must not recover.
func recoversOnlyWhenDeferred() (outcomes []any) {
	defer record(&outcomes)
	defer recordIndirectly(&outcomes)
	panic("for the deferred function itself")
}

func record(outcomes *[]any) { *outcomes = append(*outcomes, recover()) }

func recordIndirectly(outcomes *[]any) { record(outcomes) }
