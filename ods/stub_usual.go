package ods

import (
	"regexp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/tree"
)

// useFunctionSyntax gives the stubs of a function's parser and printer the syntax of func.func.
func (l *loader) useFunctionSyntax(op *Op) {
	if !op.fitsFunctionSyntax() {
		return
	}
	read := tree.Text("args.$0 = directive.ParseFunction(p, $1)",
		tree.Ident(op.Regions[0].GoName), tree.Quote(op.GoName+".parse"))
	op.Hooks[ParseHook].Stub = []Code{l.publish(read), l.publish(tree.Text("return args"))}
	// An op that does not declare its name, or must have more, has a real syntax that says more. Only the generic form
	// is then sure to mean the same to MLIR.
	isExtra := func(a *Attr) bool { return a.Required() && a != op.Signature && a.Name != "sym_name" }
	if op.attr("sym_name") != nil && !slices.ContainsFunc(op.Attrs, isExtra) {
		op.Hooks[PrintHook].Stub = []Code{l.publish(tree.Text("directive.PrintFunction(p, op)"))}
	}
}

// fitsFunctionSyntax reports whether the op is a function that has only a builtin signature, attributes and a body.
func (op *Op) fitsFunctionSyntax() bool {
	if op.Signature == nil || len(op.Regions) != 1 || op.Regions[0].Arity != Single {
		return false
	}
	isBuiltin := op.Signature.goType.Is(goType) || op.Signature.goType.Is(tree.Go("*ir.FunctionType"))
	return isBuiltin && len(op.values())+len(op.Successors) == 0
}

var defaultDialectMethod = regexp.MustCompile(`\bgetDefaultDialect\(\)\s*\{\s*return\s*"(\w+)"\s*;\s*\}`)

// defaultDialectIn returns the dialect whose ops drop their prefix inside the op r, if its C++ simply names one.
// MLIR calls that method only through OpAsmOpInterface.
func defaultDialectIn(r record, traits []record) string {
	cpp := r.textOf("extraClassDeclaration")
	isAsmInterface := func(trait record) bool { return trait.text("cppInterfaceName") == "OpAsmOpInterface" }
	if !strings.Contains(cpp, "getDefaultDialect") || !slices.ContainsFunc(traits, isAsmInterface) {
		return ""
	}
	if match := defaultDialectMethod.FindStringSubmatch(cpp); match != nil {
		return match[1]
	}
	return ""
}

// useUsualBranch gives the stubs of ir.Branch their usual bodies, if the op ends in one variadic group of operands for
// each successor, and has no other. An op with an effect is left out: it may give a block a value of its own making.
func (l *loader) useUsualBranch(op *Op) {
	first := len(op.Operands) - len(op.Successors)
	if len(op.Successors) == 0 || first < 0 || !op.has(knownEffects) || len(op.Effects) > 0 {
		return
	}
	for i, v := range op.Operands {
		if i < first && v.Arity != Single || i >= first && v.Arity != Variadic {
			return
		}
	}
	if op.Successors[len(op.Successors)-1].Arity != Single || len(op.Successors) > 1 && !op.has("SizedOperands") ||
		!slices.ContainsFunc(op.Implements, func(c Code) bool { return c.Plain() == "ir.Branch" }) {
		return
	}
	get, set := tree.Text("return op.Op.OperandsIn(i)"), tree.Text("op.Op.SetOperandsIn(i, values...)")
	if first > 0 {
		get = tree.Text("return op.Op.OperandsIn($0 + i)", tree.Int(first))
		set = tree.Text("op.Op.SetOperandsIn($0+i, values...)", tree.Int(first))
	}
	for _, m := range op.Methods {
		switch m.Name {
		case "SuccessorOperands":
			m.Stub = []Code{l.publish(get)}
		case "SetSuccessorOperands":
			m.Stub = []Code{l.publish(set)}
		}
	}
}
