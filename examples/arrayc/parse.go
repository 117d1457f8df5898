package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/examples/arrayc/dialects/array"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

const (
	// maxElements is as many as every Vulkan device has threads for.
	maxElements = 65535 * blockSize
	// maxDepth bounds the recursion of the parser.
	maxDepth = 1000
)

// parser builds ops as it reads. It checks no shapes: the ops do that, and each op's location is its
// place in the source. After a mistake it sees the end of the text, so no method returns an error.
type parser struct {
	scanner.Scanner
	token rune
	err   error
	depth int

	b *ir.Builder
	// body becomes the kernel's. It has an argument for each input.
	body  *ir.Block
	names map[string]*ir.Value
}

// parse returns a verified module with one kernel, main, whose arguments are the inputs and then the output.
func parse(path, text string) (gpu.GPUModuleOp, error) {
	body := ir.NewBlock()
	p := &parser{b: ir.AtEnd(body), body: body, names: map[string]*ir.Value{}}
	p.Init(strings.NewReader(text))
	p.Filename = path
	p.Error = func(_ *scanner.Scanner, message string) { p.failf("%s", message) }
	p.next()
	for p.token != scanner.EOF {
		p.statement()
	}
	out := p.names["out"]
	if out == nil {
		p.failf("the program must give 'out' a value")
	}
	// A builder keeps its first mistake, so this one check serves every op.
	if err := cmp.Or(p.err, p.b.Err()); err != nil {
		return gpu.GPUModuleOp{}, err
	}
	p.b.Loc = out.Loc()
	array.NewWriteOp(p.b, out, p.addBuffer(pred.Shape(out.Type())))
	gpu.NewReturnOp(p.b)

	b := &ir.Builder{Loc: out.Loc()}
	module := gpu.NewGPUModuleOp(b, "program")
	b.SetEnd(module.BodyRegion().Entry())
	kernel := gpu.NewKernel(b, "main", ir.TypesOf(body.Args())...)
	kernel.SetKnownBlockSize([]int32{blockSize, 1, 1})
	kernel.Body().Insert(body, nil)
	return module, dialects.Verify(module.Op)
}

func (p *parser) addBuffer(shape []int64) *ir.Value {
	return p.body.AddArg(ir.MemRefOf(shape, ir.F32), p.b.Loc)
}

// statement = "input" name "[" sizes "]" | name "=" sum
func (p *parser) statement() {
	p.b.Loc = p.here()
	name := p.expect(scanner.Ident)
	if name != "input" {
		p.expect('=')
		p.names[name] = p.sum()
		return
	}
	name = p.expect(scanner.Ident)
	p.expect('[')
	p.names[name] = array.NewReadOp(p.b, p.addBuffer(p.sizes(']'))).Result()
}

// sum = product {("+" | "-") product}
func (p *parser) sum() *ir.Value {
	x := p.product()
	for p.token == '+' || p.token == '-' {
		x = p.operation(x, p.product)
	}
	return x
}

// product = factor {("*" | "/") factor}
func (p *parser) product() *ir.Value {
	x := p.factor()
	for p.token == '*' || p.token == '/' {
		x = p.operation(x, p.factor)
	}
	return x
}

// operation reads an operator and its right operand. A single number goes with an array of any shape.
func (p *parser) operation(x *ir.Value, operand func() *ir.Value) *ir.Value {
	loc, operator := p.here(), p.token
	p.next()
	y := operand()
	p.b.Loc = loc
	if x.Type() == array.TypeOf() {
		x = array.NewBroadcastOp(p.b, y.Type(), x).Result()
	} else if y.Type() == array.TypeOf() {
		y = array.NewBroadcastOp(p.b, x.Type(), y).Result()
	}
	switch operator {
	case '+':
		return array.NewAddOp(p.b, x, y).Result()
	case '-':
		return array.NewSubOp(p.b, x, y).Result()
	case '*':
		return array.NewMulOp(p.b, x, y).Result()
	}
	return array.NewDivOp(p.b, x, y).Result()
}

// factor = "-" factor | atom {"[" range {"," range} "]"}
func (p *parser) factor() *ir.Value {
	p.depth++
	if p.depth > maxDepth {
		p.failf("the expression is nested too deeply")
	}
	defer func() { p.depth-- }()
	if p.token == '-' {
		return p.operation(p.constant(0), p.factor)
	}
	x := p.atom()
	for p.token == '[' {
		x = p.slice(x)
	}
	return x
}

// atom = number | "(" sum ")" | name | name "(" sum ["," sizes] ")"
func (p *parser) atom() *ir.Value {
	loc := p.here()
	switch {
	case p.token == scanner.Int || p.token == scanner.Float:
		x, err := strconv.ParseFloat(p.TokenText(), 32)
		if err != nil {
			p.failf("%s is not a 32-bit float", p.TokenText())
		}
		constant := p.constant(x)
		p.next()
		return constant
	case p.accept('('):
		x := p.sum()
		p.expect(')')
		return x
	}
	name := p.expect(scanner.Ident)
	if p.accept('(') {
		return p.call(loc, name, p.sum())
	}
	if p.names[name] == nil {
		p.fail(ir.Errorf(loc, "'%s' has no value", name))
		return p.constant(0)
	}
	return p.names[name]
}

func (p *parser) constant(x float64) *ir.Value {
	p.b.Loc = p.here()
	return array.NewConstantOp(p.b, array.TypeOf(), x).Result()
}

// call reads what follows the first argument of a function.
func (p *parser) call(loc ir.Location, function string, x *ir.Value) *ir.Value {
	p.b.Loc = loc
	switch function {
	case "reshape":
		p.expect(',')
		return array.NewReshapeOp(p.b, array.TypeOf(p.sizes(')')...), x).Result()
	case "relu":
		x = array.NewReluOp(p.b, x).Result()
	case "sum":
		x = array.NewSumOp(p.b, x).Result()
	default:
		p.fail(ir.Errorf(loc, "there is no function '%s'", function))
	}
	p.expect(')')
	return x
}

// range = [integer] ":" [integer], and a dimension that has none is kept whole.
func (p *parser) slice(x *ir.Value) *ir.Value {
	p.b.Loc = p.here()
	shape := pred.Shape(x.Type())
	starts, ends := make([]int64, len(shape)), slices.Clone(shape)
	p.expect('[')
	for d := 0; d < len(shape) && (d == 0 || p.accept(',')); d++ {
		if p.token == scanner.Int {
			starts[d] = p.integer()
		}
		p.expect(':')
		if p.token == scanner.Int {
			ends[d] = p.integer()
		}
	}
	p.expect(']')
	return array.NewSliceOp(p.b, x, starts, ends).Result()
}

// sizes = integer {"," integer}
func (p *parser) sizes(closer rune) (shape []int64) {
	count := int64(1)
	for shape == nil || p.accept(',') {
		loc := p.here()
		size := p.integer()
		count *= size
		if count < 1 || count > maxElements {
			p.fail(ir.Errorf(loc, "an array has from 1 to %d elements", maxElements))
		}
		shape = append(shape, size)
	}
	p.expect(closer)
	return shape
}

func (p *parser) integer() int64 {
	n, err := strconv.ParseInt(p.TokenText(), 10, 32)
	if err != nil {
		p.failf("expected a whole number of up to 31 bits")
	}
	p.next()
	return n
}

func (p *parser) next() {
	p.token = p.Scan()
	if p.err != nil {
		p.token = scanner.EOF
	}
}

func (p *parser) accept(token rune) bool {
	found := p.token == token
	if found {
		p.next()
	}
	return found
}

// expect returns the text of the token, and moves past it.
func (p *parser) expect(token rune) string {
	text := p.TokenText()
	if !p.accept(token) {
		p.failf("expected %s", strings.Replace(scanner.TokenString(token), "Ident", "a name", 1))
	}
	return text
}

func (p *parser) here() ir.Location {
	return ir.FileLocation(p.Filename, max(p.Line, 1), max(p.Column, 1))
}

func (p *parser) failf(format string, args ...any) { p.fail(ir.Errorf(p.here(), format, args...)) }

func (p *parser) fail(err error) {
	p.err = cmp.Or(p.err, p.b.Err(), err)
	p.token = scanner.EOF
}
