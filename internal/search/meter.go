package search

import (
	"sync"
	"time"
)

const (
	// reportEvery is the least time between two reports of progress.
	reportEvery      = 200 * time.Millisecond
	worthForetelling = time.Second
)

// Progress describes long work under way; see taquin.Progress.
type Progress struct {
	Table           string
	Bound           int
	Done            float64
	NodesPerSecond  float64
	Left, ProofLeft time.Duration
}

// Meter turns the shares of work that are done into a few reports a second.
// Building and Searching are safe for concurrent use.
type Meter struct {
	Clock  func() time.Time
	Report func(Progress) // may be nil

	foreseen        bool
	later           time.Duration // for the thresholds after this one
	mutex           sync.Mutex
	began, reported time.Time
}

// Start begins a new piece of work.
func (m *Meter) Start() {
	if m.Report != nil {
		m.began = m.Clock()
		m.reported = m.began
	}
}

// Foresee gives the time for a threshold, and for the rest of its proof, which later reports
// include. If none of the threshold is done and the proof will be a wait, it reports at once.
func (m *Meter) Foresee(threshold int, untouched bool, left, later time.Duration) {
	m.foreseen, m.later = true, later
	if m.Report != nil && untouched && left+later > worthForetelling {
		m.Report(Progress{Bound: threshold, Left: left, ProofLeft: left + later})
	}
}

// Building reports that a share of some tables is built.
func (m *Meter) Building(title string, share float64) {
	m.show(Progress{Table: title, Done: share}, 0, share)
}

// Searching reports on a threshold, in the terms of Observer.
func (m *Meter) Searching(threshold int, nodes int64, resumed, share float64) {
	m.show(Progress{Bound: threshold, Done: resumed + (1-resumed)*share}, nodes, share)
}

func (m *Meter) show(p Progress, nodes int64, share float64) {
	if m.Report == nil {
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	now := m.Clock()
	if now.Sub(m.reported) < reportEvery {
		return
	}
	m.reported = now
	elapsed := now.Sub(m.began)
	p.Done, p.NodesPerSecond = min(p.Done, 1), float64(nodes)/elapsed.Seconds()
	if share >= 0.001 && share < 1 {
		p.Left = time.Duration(float64(elapsed) * (1 - share) / share)
		if p.Table == "" && m.foreseen {
			p.ProofLeft = p.Left + m.later
		}
	}
	m.Report(p)
}
