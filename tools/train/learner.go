package main

import (
	"math"

	"github.com/taquin/taquin/internal/approx/beam"
)

// A parameter has a part for each phase, and one that is common to them all. Its value
// in a phase is the sum of the two.
type parts [maxPhases + 1]float32

const (
	maxPhases = 4
	common    = maxPhases // the index of the common part
)

// A parameter holds what AdaGrad keeps for each part.
type parameter struct {
	value        parts
	gradient     parts // of the present batch
	meanGradient parts // over the latest batches, for momentum
	squares      parts // the sum of the squares of all its gradients so far
}

// A learner fits one kind of models by AdaGrad with momentum.
type learner struct {
	sharing    *sharing
	parameters []parameter
	priors     []*beam.Model // by phase, if it started from finished models
	models     *beam.Models  // as the parameters give them
	gradients  *entryGradients
	tree       tree // of the latest beam
}

// entryGradients holds the gradient of the present batch, by phase and entry.
type entryGradients [maxPhases][len(beam.Model{})]float32

// newLearner returns a learner whose models are the prior.
func newLearner(kind beam.Kind) *learner {
	s := newSharing()
	empty := &learner{sharing: s, parameters: make([]parameter, s.count())}
	return empty.copyFor(kind)
}

// newLearnerFrom returns a learner whose parameters add to finished models, in place of the prior.
func newLearnerFrom(kind beam.Kind, finished *beam.Models) *learner {
	l := newLearner(kind)
	l.priors = finished.Phases
	l.buildModels()
	return l
}

// copyFor returns a learner for a kind of models that starts from what l has learned, and
// takes larger steps again. Its phase i starts from l's phase from[i].
func (l *learner) copyFor(kind beam.Kind, from ...int) *learner {
	const forgetting = 4 // dividing the squares by this doubles the steps
	other := &learner{
		sharing:    l.sharing,
		parameters: make([]parameter, len(l.parameters)),
		models:     kind.Untrained(),
		gradients:  new(entryGradients),
	}
	for i := range other.parameters {
		old, p := &l.parameters[i], &other.parameters[i]
		p.value, p.squares = old.value, old.squares
		p.squares[common] /= forgetting
		for phase, source := range from {
			p.value[phase] = old.value[source]
			p.squares[phase] = old.squares[source] / forgetting
		}
	}
	if l.priors != nil {
		for _, source := range from {
			other.priors = append(other.priors, l.priors[source])
		}
	}
	other.buildModels()
	return other
}

// step ends a batch: it moves the parameters against the gradient, and builds the models again.
func (l *learner) step(rate float64, momentum float32) {
	l.collectGradients()
	for i := range l.parameters {
		l.parameters[i].step(float32(rate), momentum)
	}
	l.buildModels()
}

// collectGradients moves the gradient of each entry to the parameters that it is a sum of.
func (l *learner) collectGradients() {
	for entry := range beam.Entries {
		var byPhase [maxPhases]float32
		for phase := range byPhase {
			byPhase[phase] = l.gradients[phase][entry]
		}
		if byPhase == [maxPhases]float32{} {
			continue
		}
		for _, i := range l.sharing.of(entry) {
			for phase, gradient := range &byPhase {
				l.parameters[i].gradient[phase] += gradient
			}
		}
	}
	clear(l.gradients[:])
}

func (p *parameter) step(rate, momentum float32) {
	const (
		damping    = 10 // keeps the first steps of a rarely seen parameter small
		negligible = 1e-3
	)
	for phase := range maxPhases {
		p.gradient[common] += p.gradient[phase]
	}
	for part, gradient := range &p.gradient {
		mean := p.meanGradient[part]
		if gradient == 0 && max(mean, -mean) <= negligible {
			continue
		}
		mean = momentum*mean + (1-momentum)*gradient
		p.meanGradient[part] = mean
		p.squares[part] += gradient * gradient
		p.value[part] -= mean * rate / float32(math.Sqrt(float64(damping*damping+p.squares[part])))
	}
	p.gradient = parts{}
}

// buildModels sets each entry to its prior plus its parameters.
func (l *learner) buildModels() {
	entries := beam.Entries
	if l.models.Local {
		entries = beam.BlankDistanceTable // the blank's own tables stay zero
	}
	for entry := range entries {
		// Five variables stay in registers, where an array would not. This loop is much of the training's time.
		var first, second, third, fourth, shared float32
		for _, i := range l.sharing.of(entry) {
			value := &l.parameters[i].value
			first += value[0]
			second += value[1]
			third += value[2]
			fourth += value[3]
			shared += value[common]
		}
		base, own := prior(entry)+float64(shared), [maxPhases]float32{first, second, third, fourth}
		for phase, model := range l.models.Phases {
			if l.priors != nil {
				base = float64(l.priors[phase][entry])/beam.Unit + float64(shared)
			}
			model[entry] = int16(math.RoundToEven((base + float64(own[phase])) * beam.Unit))
		}
	}
}

// prior is an entry's value before training. It makes the score a sum of distances to the power 1.5.
func prior(entry int) float64 {
	if entry < beam.StepTable || entry >= beam.DistanceTable {
		return 0
	}
	stepsLeft := (entry - beam.StepTable) % beam.DistanceSide
	return 0.6 * math.Sqrt(float64(stepsLeft)+0.5)
}
