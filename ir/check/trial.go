package check

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// trial is the search for an input on which one function changes. Its version is the one before the pass.
type trial struct {
	*auditor
	before    *version
	function  *ir.Op
	signature *ir.FunctionType
	survey    *survey
	sizes     []int64
	edges     map[ir.Type][]interp.Value
	random    *rand.Rand
	// unknown is a type for which only an opaque value could be drawn, or nil.
	unknown ir.Type
	// defined has the geometries on which the function has ended.
	defined []plan
	// spent counts the steps of all the runs, and overruns the runs that went past a limit.
	spent    int64
	overruns int
}

func (a *auditor) trial(before *version, function *ir.Op) *trial {
	name, _ := function.SymbolName()
	t := &trial{
		auditor:   a,
		before:    before,
		function:  function,
		signature: signatureOf(function),
		survey:    before.surveyFrom(function),
		edges:     map[ir.Type][]interp.Value{},
		random:    rand.New(rand.NewPCG(a.Seed, hashOf(name))),
	}
	t.sizes = likelySizes(t.survey, t.signature)
	return t
}

const (
	// An ordinary run gets one part in shortRun of the Checker's steps.
	shortRun = 100
	// For each input that is asked for, a trial may draw attemptsPerInput, and spend stepsPerInput.
	attemptsPerInput, stepsPerInput = 4, 5000
	// However costly they are, this many inputs are tried if none has ended.
	minAttempts = 8
	// After this many runs have gone past a limit, numbers are kept small.
	maxOverruns = 3
)

// sample is an input, with what the function did on it before the pass.
type sample struct {
	input
	limits interp.Limits
	*outcome
}

// ended reports whether the run came to an end that the program defines.
func (o *outcome) ended() bool { return o.failure == nil || o.failure.Kind == interp.Aborted }

func (o *outcome) fails(kind interp.Kind) bool { return o.failure != nil && o.failure.Kind == kind }

// cannotRun reports whether the run stopped for want of a meaning.
func (o *outcome) cannotRun() bool {
	return !o.ended() && !o.fails(interp.Undefined) && !o.fails(interp.PastLimit)
}

// choked reports whether the run may have stopped because a meaning was given an opaque value.
func (o *outcome) choked() bool {
	isNamed := o.fails(interp.Unsupported) && strings.Contains(o.failure.Error(), fmt.Sprintf("%T", opaque{}))
	return isNamed || o.fails(interp.Panicked)
}

// search runs the function on one input after another, until it has ended on enough of them or visit returns false.
// It returns why the function does not count as run, if so.
func (t *trial) search(visit func(s sample) bool) (obstacle string) {
	limits := interp.Limits{Steps: max(t.steps/shortRun, 1), Depth: maxDepth, Memory: maxMemory}
	var overrun, last sample
	ended, pressesEdges := 0, true
	for n := 0; ended < t.inputs && n/attemptsPerInput < t.inputs; n++ {
		if t.spent/stepsPerInput > int64(t.inputs) && (ended > 0 || n >= minAttempts) {
			break
		}
		pressesEdges = pressesEdges && t.overruns < maxOverruns && (ended < t.inputs/2 || t.inputs == 1)
		last, pressesEdges = t.draw(n, pressesEdges, limits)
		switch {
		case t.unknown != nil && last.choked():
			obstacle = cmp.Or(obstacle, "it needs a value of type '"+ir.TypeText(t.unknown)+"', which cannot be drawn")
		case last.cannotRun():
			obstacle = cmp.Or(obstacle, obstacleOf(last.failure))
		case last.ended():
			ended++
			t.defined = append(t.defined, last.plan)
		case last.fails(interp.PastLimit) && last.steps > 0:
			t.overruns++
			overrun = last
		}
		isOnlyInput := len(last.args) == 0 && !last.drew && last.failure == nil && last.way == ""
		if !visit(last) || isOnlyInput {
			break
		}
	}
	if ended == 0 && obstacle == "" && overrun.outcome != nil {
		limits.Steps = t.steps
		last = t.sample(overrun.input, limits)
		visit(last)
		if last.ended() {
			return ""
		}
	}
	if ended == 0 && obstacle == "" {
		return obstacleOf(last.failure)
	}
	return obstacle
}

// draw runs the function on its nth input, and reports whether the next should have edge values too.
func (t *trial) draw(n int, pressesEdges bool, limits interp.Limits) (s sample, hasMoreEdges bool) {
	p := plan{geometry: t.random.Uint64(), data: t.random.Uint64(), isCautious: t.overruns >= maxOverruns}
	if len(t.defined) > 0 && t.random.IntN(n) >= len(t.defined) && t.random.IntN(2) == 0 {
		earlier := pick(t.random, t.defined)
		p.geometry, p.isCautious = earlier.geometry, earlier.isCautious
	}
	switch {
	case t.overruns >= 2*maxOverruns:
		p.numbers = smallNumbers
	case n == 0 || pressesEdges:
		p.numbers = edgeNumbers
	default:
		p.numbers = numbering(t.random.IntN(int(mixedNumbers) + 1))
	}
	in := input{plan: p}
	failure, steps := t.before.do(preparing, func(f *interp.Frame) {
		d := t.drawerFor(f, p, 0)
		in.args = d.arguments()
		hasMoreEdges = pressesEdges && d.pressEdges(in.args, n)
	})
	t.spent += steps
	if failure != nil {
		return sample{in, limits, &outcome{failure: failure}}, false
	}
	return t.sample(in, limits), hasMoreEdges
}

func (t *trial) sample(in input, limits interp.Limits) sample {
	s := sample{in, limits, t.run(t.before, t.function, in, limits)}
	t.spent += s.cost
	return s
}

// try looks for one input on which the function ends, and returns why there is none.
func (t *trial) try() (obstacle string) {
	return t.search(func(s sample) bool { return !s.ended() && !s.cannotRun() })
}

// difference is an input on which a pass has changed what a function does.
type difference struct {
	before sample
	after  *outcome
	// what says how the runs differ.
	what string
}

// compareWith looks for a difference from another version of the function. If there is none, it returns how many inputs
// were compared, and why the function does not count as run, if so.
func (t *trial) compareWith(after *version, function *ir.Op) (found *difference, runs int, obstacle string) {
	if name := t.definedBy(after, function); name != "" {
		return nil, 0, "the pass gives a body to " + name + ", which had none"
	}
	// Where the least error may change an integer, one difference proves nothing.
	isLenient := t.survey.precision != 0 && t.survey.decides
	differences, refusals := 0, 0
	var afterwards string
	obstacle = t.search(func(s sample) bool {
		d, refusal := t.compare(s, after, function)
		switch {
		case refusal != "":
			afterwards = cmp.Or(afterwards, refusal)
			refusals++
		case s.cannotRun():
			refusals++
		case s.ended() || d != nil:
			runs++
		}
		if d != nil {
			differences++
			found = cmp.Or(found, d)
		}
		return (d == nil || isLenient) && (runs > 0 || refusals < 2*coreEdges*coreEdges)
	})
	if found == nil || isLenient && 4*differences < runs {
		return nil, runs, cmp.Or(obstacle, afterwards)
	}
	again := t.sample(found.before.input, found.before.limits)
	if t.differ(found.before.outcome, again.outcome, nil) != "" {
		return nil, runs, "it does not do the same each time"
	}
	return found, runs, ""
}

// definedBy returns a function that had a stand-in, and has a body in another version.
func (t *trial) definedBy(after *version, function *ir.Op) (title string) {
	if len(t.survey.externals) == 0 {
		return ""
	}
	reached, _ := after.reach(function)
	for _, symbol := range reached {
		name, _ := symbol.SymbolName()
		if t.survey.externals[titleOfFunction(name)] != nil && !isDeclaration(symbol) && symbol != function {
			return titleOfFunction(name)
		}
	}
	return ""
}

// compare runs another version of the function on a sample's input. refusal says why that cannot be done.
func (t *trial) compare(s sample, after *version, function *ir.Op) (found *difference, refusal string) {
	limits := s.limits
	switch {
	case s.ended():
		// A lowering takes more steps than its source, but not this many more.
		limits = interp.Limits{Steps: 100*s.steps + t.steps, Depth: 8 * maxDepth, Memory: 4 * maxMemory}
		if !s.isSmall() {
			limits.Steps = 100*s.steps + s.limits.Steps
		}
	case !s.fails(interp.PastLimit) || len(s.events) == 0:
		return nil, ""
	}
	o := t.run(after, function, s.input, limits)
	if o.cannotRun() {
		return nil, "after the pass, " + obstacleOf(o.failure)
	}
	if o.failure == nil && s.failure == nil && o.way != s.way {
		return nil, "the pass changes how it is started, so only its callers check it"
	}
	before := s.outcome
	if o.fails(interp.PastLimit) && !s.isSmall() {
		t.overruns++
		before = &outcome{failure: o.failure, events: before.events}
	}
	if what := t.differ(before, o, after); what != "" {
		return &difference{before: s, after: o, what: what}, ""
	}
	return nil, ""
}

// isSmall reports whether a loop nest that takes its bounds from the input would soon end. On another input a pass may
// well make a function slow, as by moving a long loop out of one that never runs.
func (s sample) isSmall() bool {
	const most = 1 << 16
	mayBeLarge := s.numbers != smallNumbers
	var sizes []int64
	for _, arg := range s.args {
		switch {
		case arg.array != nil && mayBeLarge && isInteger(arg.typ.(ir.ShapedType).Elem()):
			return false
		case isInteger(arg.typ):
			half := arg.value.Int(arg.typ) / 2
			sizes = append(sizes, max(half, -half)+1)
		}
	}
	return countOf(sizes) < most && (!s.drew || !mayBeLarge)
}

// obstacleOf words a failure so that it is the same for the functions that share its cause.
func obstacleOf(failure *interp.Error) string {
	message, _, _ := strings.Cut(ir.Errors(failure)[0].Message, "\n")
	op, rest, _ := strings.Cut(message, " op ")
	gist, _, _ := strings.Cut(rest, ": ")
	switch failure.Kind {
	case interp.Undefined:
		return "it is undefined on each input that was tried, as when " + op + " " + withoutNumbers(gist)
	case interp.PastLimit:
		return "it " + gist
	case interp.Panicked:
		return "the meaning of " + op + " panics: " + strings.TrimPrefix(rest, gist+": ")
	}
	return op + " " + rest
}

// withoutNumbers cuts a message short before the values that it names.
func withoutNumbers(message string) string {
	words := strings.Fields(message)
	if at := slices.IndexFunc(words, func(word string) bool { return strings.ContainsAny(word, "0123456789[") }); at > 0 {
		return strings.Join(words[:at], " ") + " ..."
	}
	return message
}
