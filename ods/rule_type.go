package ods

import (
	"cmp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

// resultTypes returns the types of each group of an op's results, or nil if the op finds them. They come from the first
// of these: a returnType, the op's traits, the results that it replaces, its inference hook, or its C++ builders.
// isSound is false if an argument had a mistake.
func (w *lowering) resultTypes(p *part, given []*bound, stated *part, replaced []*bound, isSound bool) (
	types []term, needsBuilder bool,
) {
	def := w.ops[p]
	traits := flatten(def.record.defs("traits"))
	inferenceNeedsHooks := slices.ContainsFunc(def.Infer, func(i Inference) bool { return i.Type.UsesHooks() })
	switch {
	case stated != nil:
		types = w.statedTypes(stated, def)
	case len(def.Results) == 0 || def.Infer != nil && (replaced == nil || !inferenceNeedsHooks):
		w.inferred = append(w.inferred, def.Op)
		return nil, false
	case hasTrait(traits, "FirstAttrDerivedResultType") && len(def.Attrs) > 0 && isSound:
		types = slices.Repeat([]term{firstAttrType(def, given)}, len(def.Results))
	case replaced != nil:
		for _, result := range replaced {
			types = append(types, typeOfBound(result))
		}
	case def.InfersResults():
		w.inferred = append(w.inferred, def.Op)
		return nil, false
	case def.has(sameOperandsAndResultType) && len(def.Operands) > 0 && isSound:
		first := given[slices.IndexFunc(def.Arguments, func(a Argument) bool { return a.Operand != nil })]
		types = slices.Repeat([]term{oneType(typeOfBound(first))}, len(def.Results))
	case def.hasCppBuilders() || hasTrait(traits, "InferTypeOpInterface"):
		return nil, true
	case isSound:
		w.errorf(p.pos, "the result type of %s cannot be inferred here; end its arguments with one such as "+
			"(returnType $x), or give the op a trait such as SameOperandsAndResultType", def.Name)
	}
	return types, false
}

func (op *ruleOp) hasCppBuilders() bool {
	return len(op.record.defs("builders")) > 0 || strings.Contains(op.record.text("extraClassDeclaration"), " build(")
}

func firstAttrType(def *ruleOp, given []*bound) term {
	i := slices.IndexFunc(def.Arguments, func(a Argument) bool { return a.Attr != nil })
	if i < 0 {
		return term{code: tree.Nil, kind: kindType}
	}
	attr := cmp.Or(given[i].stored, given[i].code)
	if def.Arguments[i].Attr.storage.Is(goTypeAttr) {
		return term{code: tree.Go("pred.HeldType($0)", attr), kind: kindType}
	}
	return term{code: tree.Go("pred.AttrType($0)", attr), kind: kindType}
}

// typeOfBound returns the type of a value or an attribute, the types of a list, or a type itself.
func typeOfBound(b *bound) term {
	switch {
	case b.kind == kindValues:
		return term{code: tree.Go("ir.TypesOf($0)", b.code), kind: kindTypes}
	case b.kind == kindValue && b.mayBeNil:
		return term{code: tree.Go("pred.TypeOf($0)", b.code), kind: kindType}
	case b.kind == kindValue:
		return term{code: tree.Go("$0.Type()", b.code), kind: kindType}
	case b.kind == kindAttr:
		return term{code: tree.Go("pred.AttrType($0)", b.code), kind: kindType}
	case b.kind == kindType || b.kind == kindTypes:
		return b.term
	}
	return term{code: tree.Nil, kind: kindOther}
}

func oneType(t term) term {
	if t.kind == kindTypes {
		return term{code: tree.Go("pred.At($0, 0)", t.code), kind: kindType}
	}
	return term{code: t.code, kind: kindType}
}

// typesFor returns what the Args takes for a group of results.
func typesFor(v *Value, t term) *tree.Node {
	switch {
	case v.Arity != Variadic:
		return oneType(t).code
	case t.kind == kindTypes:
		return t.code
	}
	return tree.Composite(tree.Slice(goType), t.code)
}

// statedTypes returns the type or types that a returnType gives to each group of results, or nil after a mistake.
// If there is one variadic group, it takes all that the others leave.
func (w *lowering) statedTypes(p *part, def *ruleOp) []term {
	var types []term
	for _, arg := range p.args {
		types = append(types, w.statedType(arg))
	}
	isList := func(v *Value) bool { return v.Arity == Variadic }
	list, spare := slices.IndexFunc(def.Results, isList), len(types)-len(def.Results)
	switch {
	case spare == 0:
		return types
	case list < 0 || spare < -1 || slices.ContainsFunc(def.Results[list+1:], isList):
		w.errorf(p.pos, "%s has %s, but returnType gives %s",
			def.Name, english.Counted(len(def.Results), "result"), english.Counted(len(types), "type"))
		return nil
	}
	end := list + spare + 1
	lists := []*tree.Node{tree.Composite(tree.Slice(goType))}
	for _, t := range types[list:end] {
		lists = append(lists, typesFor(def.Results[list], t))
	}
	joined := term{code: tree.Call(tree.Go("slices.Concat"), lists[min(1, len(lists)-1):]...), kind: kindTypes}
	return slices.Concat(types[:list], []term{joined}, types[end:])
}

func (w *lowering) statedType(p *part) term {
	var b *bound
	switch {
	case p.kind == stringPart:
		b = flawed()
		if text, ok := w.expandInputs(p.text, inputs{}, p); ok {
			b = w.callForOne(p, text, inputs{}, want{kind: kindType})
		}
	case p.kind == leafPart && p.name == "" && p.head.isA("TypeConstraint") && w.buildable(p.head, false) != nil:
		return term{code: w.buildable(p.head, false), kind: kindType}
	case p.kind == leafPart && !p.head.isA("NativeCodeCall"):
		b = w.use(p)
	case p.kind == leafPart || p.kind == nativePart:
		b = w.buildNative(p, want{kind: kindType})
	default:
		w.errorf(p.pos, "returnType takes names, C++ in a string, or a NativeCodeCall")
		b = flawed()
	}
	t := typeOfBound(b)
	if t.kind == kindOther && !b.isFlawed {
		w.errorf(p.namePos, "%s is %s, which has no type", subjectOf(p), b.what())
	}
	return t
}
