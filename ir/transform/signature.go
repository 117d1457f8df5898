package transform

// Arguments and results are taken out of a function and its calls by what their definitions say. Where those leave a
// doubt, the signature stays.

import (
	"slices"

	"github.com/odsgen/odsgen/internal/flowgraph"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

const (
	functionTypeAttr = "function_type"
	argumentAttrs    = "arg_attrs"
	resultAttrs      = "res_attrs"
)

func signatureOf(c *flowgraph.Callable) *ir.FunctionType {
	f, ok := ir.As[ir.Function](c.Op)
	if !ok || c.Op.PartlyUnread() {
		return nil
	}
	return f.Signature()
}

func canChangeSignature(c *flowgraph.Callable) bool {
	signature := signatureOf(c)
	return signature != nil && c.Op.Attr(functionTypeAttr) == ir.NewTypeAttr(signature) &&
		len(c.Entry.Args()) >= len(signature.Inputs()) && c.Op.NumResults() == 0 && !c.Op.Has(ir.FixedBody)
}

// argumentGroup returns the group of operands that holds a call's arguments, if it may change its size, or else -1.
func argumentGroup(op *ir.Op) int {
	call, _ := ir.As[ir.Call](op)
	found, flexible := -1, 0
	for g, group := range op.Info().Operands {
		if group.Arity != ir.Single {
			flexible++
		}
		if group.Arity == ir.Variadic && slices.Equal(op.OperandsIn(g), call.CallArguments()) {
			if found >= 0 {
				return -1
			}
			found = g
		}
	}
	if flexible > 1 && !op.Has(ir.SizedOperands) {
		return -1
	}
	return found
}

func canDropArguments(c *flowgraph.Callable) bool {
	return !slices.ContainsFunc(c.Calls, func(call *ir.Op) bool { return argumentGroup(call) < 0 })
}

func canDropResults(c *flowgraph.Callable) bool {
	for _, exit := range exitsOf(c) {
		if start, ok := uses.FreeOperands(exit); !ok || start > 0 {
			return false
		}
	}
	return !slices.ContainsFunc(c.Calls, func(call *ir.Op) bool {
		start, ok := uses.FreeResults(call)
		return !ok || start > 0
	})
}

func exitsOf(c *flowgraph.Callable) (exits []*ir.Op) {
	for block := range c.Entry.Region().Blocks() {
		if last := block.Last(); last != nil && flowgraph.IsExit(last) {
			exits = append(exits, last)
		}
	}
	return exits
}

func dropArguments(c *flowgraph.Callable, dead []bool) {
	if !slices.Contains(dead, true) {
		return
	}
	for _, call := range c.Calls {
		if !call.IsErased() {
			g := argumentGroup(call)
			call.SetOperandsIn(g, dropping(call.OperandsIn(g), dead)...)
			dropAttrs(call, argumentAttrs, dead)
		}
	}
	signature := signatureOf(c)
	c.Entry.EraseArgs(func(arg *ir.Value) bool { return dead[arg.Index()] })
	c.Op.SetAttr(functionTypeAttr, ir.NewTypeAttr(ir.FunctionOf(dropping(signature.Inputs(), dead), signature.Results())))
	dropAttrs(c.Op, argumentAttrs, dead)
}

func dropResults(b *ir.Builder, c *flowgraph.Callable, dead []bool) {
	if !slices.Contains(dead, true) {
		return
	}
	for _, exit := range exitsOf(c) {
		exit.SetOperandsIn(len(exit.Info().Operands)-1, dropping(exit.Operands(), dead)...)
	}
	for _, call := range c.Calls {
		if !call.IsErased() {
			dropAttrs(uses.KeepResults(b, call, dropping(call.Results(), dead)), resultAttrs, dead)
		}
	}
	signature := signatureOf(c)
	c.Op.SetAttr(functionTypeAttr, ir.NewTypeAttr(ir.FunctionOf(signature.Inputs(), dropping(signature.Results(), dead))))
	dropAttrs(c.Op, resultAttrs, dead)
}

// dropAttrs shortens a list that has a dictionary for each argument or result, and removes it if it then says nothing.
func dropAttrs(op *ir.Op, name string, dead []bool) {
	list, ok := op.Attr(name).(*ir.ArrayAttr)
	if !ok {
		return
	}
	kept := dropping(list.Items(), dead)
	if slices.ContainsFunc(kept, func(a ir.Attribute) bool { return a != ir.NewDict() }) {
		op.SetAttr(name, ir.NewArray(kept...))
	} else {
		op.SetAttr(name, nil)
	}
}
