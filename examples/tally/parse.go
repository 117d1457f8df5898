package main

import (
	"cmp"
	"slices"
	"text/scanner"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/examples/tally/dialects/tally"
	"github.com/odsgen/odsgen/ir"
)

const (
	// entry names the function that holds the program's shows. No name in a program has a dot.
	entry = "tally.main"
	// maxDepth bounds the nesting of expressions.
	maxDepth = 200
	// maxTerms bounds a program as it will be once each call is replaced by its callee's terms.
	maxTerms = 10_000
)

var (
	anyArray = ir.UnrankedTensorOf(ir.I64)
	reserved = []string{"show", "upto", "repeat", "turn", "flip", "sum"}
	// operators lists the loosest first.
	operators = []map[rune]tally.Operator{
		{'=': tally.OperatorEqual, '<': tally.OperatorLess},
		{'+': tally.OperatorAdd, '-': tally.OperatorSub},
		{'*': tally.OperatorMul, '/': tally.OperatorDiv, '%': tally.OperatorRem},
	}
)

// parser builds ops as it reads, each located in the source. It knows no shapes.
type parser struct {
	tokens
	b            *ir.Builder
	functions    map[string]function
	parameters   map[string]*ir.Value
	depth, terms int
}

// function counts what a definition has.
type function struct{ parameters, terms int }

// program = {"show" expression | definition}
func parse(path, text string) (*ir.Op, error) {
	p := &parser{b: &ir.Builder{Loc: ir.FileLocation(path, 1, 1)}, functions: map[string]function{}}
	module := builtin.NewModuleOp(p.b).Op
	p.b.SetEnd(module.Region(0).Entry())
	main := funcs.NewFuncOp(p.b, entry, ir.FunctionOf(nil, nil))
	p.b.StartBody(main)
	for p.start(path, text); p.token != scanner.EOF; {
		if loc := p.here(); p.accept("show") {
			x := p.expression()
			tally.NewShowOp(p.at(loc), x)
		} else {
			p.definition(main)
		}
	}
	funcs.NewReturnOp(p.b)
	// A builder keeps its first mistake, so this one check serves every op.
	if err := cmp.Or(p.err, p.b.Err()); err != nil {
		return nil, err
	}
	return module, loaded.Verify(module)
}

// at returns the builder, for an op that belongs to a place in the source.
func (p *parser) at(loc ir.Location) *ir.Builder {
	p.b.Loc = loc
	return p.b
}

// definition = name ["(" name {"," name} ")"] "=" expression
func (p *parser) definition(main funcs.FuncOp) {
	loc, name := p.here(), p.newName()
	body, termsBefore := ir.NewBlock(), p.terms
	p.parameters = map[string]*ir.Value{}
	p.list(func() {
		loc, name := p.here(), p.newName()
		p.parameters[name] = body.AddArg(anyArray, loc)
	})
	p.expect("=")
	p.b.In(body, func() { funcs.NewReturnOp(p.b, p.expression()) })
	p.parameters = nil

	defer p.b.Save()()
	p.b.SetBefore(main)
	op := funcs.NewFuncOp(p.at(loc), name, ir.FunctionOf(ir.TypesOf(body.Args()), []ir.Type{anyArray}))
	op.SetSymVisibility("private")
	op.Body().Insert(body, nil)
	p.functions[name] = function{len(body.Args()), p.terms - termsBefore}
}

func (p *parser) newName() string {
	loc, name := p.here(), p.name()
	if _, isFunction := p.functions[name]; isFunction || p.parameters[name] != nil || slices.Contains(reserved, name) {
		p.failAt(loc, "'%s' already has a meaning", name)
	}
	return name
}

// list = ["(" item {"," item} ")"]
func (p *parser) list(item func()) {
	if p.accept("(") {
		for more := true; more; more = p.accept(",") {
			item()
		}
		p.expect(")")
	}
}

func (p *parser) expression() *ir.Value {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		p.failAt(p.here(), "expressions may be nested %d deep", maxDepth)
	}
	return p.operations(0)
}

// operations = chain {operator chain}, of the operators from a level on
func (p *parser) operations(level int) *ir.Value {
	if level == len(operators) {
		return p.chain()
	}
	x := p.operations(level + 1)
	for {
		loc := p.here()
		operator, ok := operators[level][p.token]
		if !ok {
			return x
		}
		p.next()
		y := p.operations(level + 1)
		x = tally.NewCombineOp(p.at(loc), anyArray, operator, x, y).Result()
	}
}

// chain = atom {"." ("flip" | "sum" | "turn" amount | "repeat" amount | call)}
func (p *parser) chain() *ir.Value {
	x := p.atom()
	for p.accept(".") {
		switch loc := p.count(1); {
		case p.accept("flip"):
			x = tally.NewFlipOp(p.at(loc), anyArray, x).Result()
		case p.accept("sum"):
			x = tally.NewSumOp(p.at(loc), anyArray, x).Result()
		case p.accept("turn"):
			x = tally.NewTurnOp(p.at(loc), anyArray, x, p.amount()).Result()
		case p.accept("repeat"):
			x = tally.NewRepeatOp(p.at(loc), anyArray, x, p.amount()).Result()
		default:
			x = p.call(x)
		}
	}
	return x
}

// atom = "(" expression ")" | "upto" amount | parameter | call | literal
func (p *parser) atom() *ir.Value {
	switch loc := p.count(1); {
	case p.accept("("):
		defer p.expect(")")
		return p.expression()
	case p.accept("upto"):
		return tally.NewUpToOp(p.at(loc), anyArray, p.amount()).Result()
	case p.parameters[p.TokenText()] != nil:
		return p.parameters[p.name()]
	case p.token == scanner.Ident:
		return p.call()
	default:
		shape, data := p.literal(0)
		value, _ := ir.DenseOf(ir.TensorOf(shape, ir.I64), data) // It can fail only after a mistake.
		return tally.NewLiteralOp(p.at(loc), anyArray, value).Result()
	}
}

// count adds some terms to the program, and returns where it is.
func (p *parser) count(terms int) ir.Location {
	p.terms += terms
	if p.terms > maxTerms {
		p.failAt(p.here(), "a program may have %d terms, counting those of a function again at each call", maxTerms)
	}
	return p.here()
}

// amount = "(" number ")"
func (p *parser) amount() int64 {
	p.expect("(")
	defer p.expect(")")
	return p.number(32)
}

// call = name ["(" expression {"," expression} ")"]
func (p *parser) call(args ...*ir.Value) *ir.Value {
	callee, isDefined := p.functions[p.TokenText()]
	loc, name := p.count(callee.terms), p.name()
	switch {
	case slices.Contains(reserved, name):
		p.failAt(loc, "'%s' cannot be used here", name)
	case !isDefined:
		p.failAt(loc, "'%s' is not defined above this", name)
	}
	p.list(func() { args = append(args, p.expression()) })
	if len(args) != callee.parameters {
		p.failAt(loc, "'%s' takes %d argument(s), but is given %d", name, callee.parameters, len(args))
	}
	return funcs.NewCallOp(p.at(loc), []ir.Type{anyArray}, name, args...).Op.Result(0)
}

// literal = number | "[" literal {"," literal} "]"
func (p *parser) literal(depth int) (shape, data []int64) {
	if depth == tally.MaxRank && p.token == '[' {
		p.failAt(p.here(), "an array has at most %d dimensions", tally.MaxRank)
	}
	if !p.accept("[") {
		return nil, []int64{p.number(64)}
	}
	row, data := p.literal(depth + 1)
	rows := int64(1)
	for ; p.accept(","); rows++ {
		loc := p.here()
		next, more := p.literal(depth + 1)
		if !slices.Equal(next, row) {
			p.failAt(loc, "this row has the shape %v, but the first has %v", next, row)
		}
		data = append(data, more...)
	}
	p.expect("]")
	return append([]int64{rows}, row...), data
}
