package tdparse

import (
	"maps"
	"math"
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/ast"
)

// operator is a bang operator.
type operator struct {
	name string
	// operands gives, for each operand, the types that it may have.
	operands []operandKinds
	optional int  // How many of the last operands may be left out.
	repeats  bool // Whether the last operand may be repeated.
	typeArg  presence
	// isCheap is set if the cost does not depend on the operands' lengths.
	isCheap bool
	// result returns the type of the call, and checks what operands cannot state.
	result func(e *evaluator, c *call) *valueType
	// fold returns the value of the call, or nil while an operand is still waiting.
	fold func(r *resolver, c *call) Value
	// decide, if set, may settle the call before all its operands are resolved.
	decide func(r *resolver, c *call) Value
}

type presence uint8

const (
	never presence = iota
	sometimes
	always
)

// operandKinds is a set of kinds, with its name for messages.
type operandKinds struct {
	name string
	set  uint
}

const numeric = 1<<kindBit | 1<<kindBits | 1<<kindInt

var (
	anything    = operandKinds{"a value", math.MaxUint}
	number      = operandKinds{"an integer", numeric}
	text        = operandKinds{"a string", 1 << kindString}
	aList       = operandKinds{"a list", 1 << kindList}
	aDag        = operandKinds{"a dag", 1 << kindDag}
	aRecord     = operandKinds{"a record", 1 << kindRecord}
	sized       = operandKinds{"a string, list or dag", 1<<kindString | 1<<kindList | 1<<kindDag}
	ordered     = operandKinds{"an integer or a string", numeric | 1<<kindString}
	equatable   = operandKinds{"an integer, string or record", numeric | 1<<kindString | 1<<kindRecord}
	listOrDag   = operandKinds{"a list or a dag", 1<<kindList | 1<<kindDag}
	countOrList = operandKinds{"an integer or a list", 1<<kindInt | 1<<kindList}
)

func takes(kinds ...operandKinds) []operandKinds { return kinds }

func gives(t *valueType) func(*evaluator, *call) *valueType {
	return func(*evaluator, *call) *valueType { return t }
}

// The operators that the evaluator also applies by itself. Their folds reach back to these
// variables, so init fills them in.
var (
	operators                                       = map[string]*operator{}
	opCast, opIf, opListConcat, opStrConcat, opCond *operator
	opElement, opSlice, opSpan                      *operator
)

func init() {
	for _, op := range slices.Concat(scalarOperators(), stringOperators(), listOperators(), dagOperators(), recordOperators()) {
		operators[op.name] = op
	}
	for _, name := range []string{"head", "size", "empty", "if", "cond", "isa", "initialized", "substr", "foldl"} {
		operators[name].isCheap = true
	}
	operators["getop"], operators["setop"] = operators["getdagop"], operators["setdagop"]
	opCast, opIf, opCond = operators["cast"], operators["if"], operators["cond"]
	opListConcat, opStrConcat = operators["listconcat"], operators["strconcat"]
	opElement = &operator{name: "element", fold: foldElement, isCheap: true}
	opSlice = &operator{name: "slice", fold: foldSlice}
	opSpan = &operator{name: "span", fold: foldSpan}
}

func (e *evaluator) bang(x *ast.Expr, want *valueType) Value {
	op := operators[x.Text]
	if op == nil {
		e.unknown(ast.Name{Text: x.Text, Pos: x.Pos}, "operator", func() []string { return slices.Collect(maps.Keys(operators)) })
	}
	c := &call{op: op, pos: x.Pos}
	switch {
	case x.Type == nil && op.typeArg == always:
		e.failf(x.Pos, "!%s needs a type, as in !%s<T>(...)", op.name, op.name)
	case x.Type != nil && op.typeArg == never:
		e.failf(x.Type.Pos, "!%s takes no type", op.name)
	case x.Type != nil:
		c.typeArg = e.typeOf(x.Type)
	}
	if n := len(x.Items); n < len(op.operands)-op.optional {
		e.failf(x.Pos, "!%s needs %d operands, but has %d", op.name, len(op.operands)-op.optional, n)
	} else if n > len(op.operands) && !op.repeats {
		e.failf(x.Items[len(op.operands)].Value.Start(), "!%s takes at most %d operands", op.name, len(op.operands))
	}
	for _, item := range x.Items {
		if (item.Second != nil) != (op == opCond) {
			e.failf(item.Value.Start(), "each operand of !cond, and of no other operator, is written `condition : value`")
		}
	}
	switch op.name {
	case "foreach", "filter":
		e.bindingOperands(c, x, want, 1, 0)
	case "foldl":
		e.bindingOperands(c, x, want, 1, 2, 3)
	default:
		for i, item := range x.Items {
			c.args = append(c.args, e.operand(op, i, item.Value, want))
			if item.Second != nil {
				c.args = append(c.args, e.value(item.Second, want))
			}
		}
	}
	c.typ = op.result(e, c)
	return e.folder().fold(c)
}

func (e *evaluator) operand(op *operator, i int, x *ast.Expr, want *valueType) Value {
	v, kinds := e.value(x, want), op.operands[min(i, len(op.operands)-1)]
	if t := v.valueType(); t != nil && kinds.set&(1<<t.kind) == 0 {
		e.failf(x.Start(), "operand %d of !%s must be %s, but is %s", i+1, op.name, kinds.name, describe(v))
	}
	return v
}

// bindingOperands evaluates the operands of an operator that binds variables in its last one.
// sequence and names are positions among the written operands; the names do not become operands.
func (e *evaluator) bindingOperands(c *call, x *ast.Expr, want *valueType, sequence int, names ...int) {
	var types []*valueType
	if len(names) == 2 {
		c.args = append(c.args, e.value(x.Items[0].Value, want))
		types = append(types, c.args[0].valueType())
	} else if want.is(kindList) {
		want = want.elem
	}
	over := e.operand(c.op, sequence, x.Items[sequence].Value, nil)
	c.args = append(c.args, over)
	switch t := over.valueType(); {
	case t == nil:
		e.failf(x.Items[sequence].Value.Start(), "!%s cannot run over '?'", c.op.name)
	case t.kind == kindList:
		types = append(types, t.elem)
	default:
		types = append(types, t)
	}
	e.nested(nil, func() {
		for i, at := range names {
			name := x.Items[at].Value
			if name.Kind != ast.Ident {
				e.failf(name.Start(), "operand %d of !%s must be the name of a new variable", at+1, c.op.name)
			} else if e.record != nil && e.record.Field(name.Text) != nil || slices.Contains(c.bound, name.Text) {
				e.redefined(name.Pos, "variable or field", name.Text, source.Pos{})
			}
			c.bound = append(c.bound, name.Text)
			e.scope.define(name.Text, &variable{name.Text, types[i]})
		}
		c.args = append(c.args, e.value(x.Items[len(x.Items)-1].Value, want))
	})
}

// common returns the type that all of values share.
func (e *evaluator) common(c *call, values []Value) (t *valueType) {
	for _, v := range values {
		joined, ok := join(t, v.valueType())
		if !ok {
			e.failf(c.pos, "the operands of !%s do not agree: %s does not go with %s", c.op.name, describe(v), t)
		}
		t = joined
	}
	return t
}

func commonResult(e *evaluator, c *call) *valueType { return e.common(c, c.args) }

// operandsAs returns the operands if all of them are a T yet.
func operandsAs[T Value](c *call) ([]T, bool) {
	for _, arg := range c.args {
		if _, ok := arg.(T); !ok {
			return nil, false
		}
	}
	all := make([]T, len(c.args))
	for i, arg := range c.args {
		all[i] = arg.(T)
	}
	return all, true
}
