package conversion_test

import (
	"errors"
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/complexes"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

func ExampleSplitFunc() {
	module, err := ir.NewContext(dialects.All()...).Parse("in.mlir", `
		func.func @f(%z: complex<f32>) -> complex<f32> {
		  %0 = complex.conj %z : complex<f32>
		  return %0 : complex<f32>
		}`)
	if err != nil {
		log.Fatal(err)
	}
	c := conversion.Converter{
		Types: conversion.SplitFunc(func(t ir.Type) ([]ir.Type, error) {
			if t, ok := t.(*ir.ComplexType); ok {
				return []ir.Type{t.Elem(), t.Elem()}, nil
			}
			return []ir.Type{t}, nil
		}),
		Patterns: []conversion.Pattern{
			conversion.Retype[funcs.FuncOp](), conversion.Retype[funcs.ReturnOp](),
			conversion.NewPattern(func(r *conversion.Rewriter, op complexes.ConjOp) error {
				z := r.Split(op.Complex())
				im := arith.NewNegFOp(r.Builder, z[1])
				return r.Replace(op, r.Join(op.Result().Type(), z[0], im.Result()))
			}),
		},
	}
	err = c.Apply(module)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module)
	// Output:
	// module {
	//   func.func @f(%arg0: f32, %arg1: f32) -> (f32, f32) {
	//     %0 = arith.negf %arg1 : f32
	//     return %arg0, %0 : f32, f32
	//   }
	// }
}

// untuple gives the members of a tuple, and refuses an i7.
var untuple = conversion.SplitFunc(func(t ir.Type) ([]ir.Type, error) {
	if tuple, ok := t.(*ir.TupleType); ok {
		return tuple.Types(), nil
	}
	if ir.BitWidth(t) == 7 {
		return nil, errors.New("seven is odd")
	}
	return []ir.Type{t}, nil
})

func retypeAll() []conversion.Pattern {
	return []conversion.Pattern{
		conversion.Retype[funcs.FuncOp](), conversion.Retype[funcs.CallOp](), conversion.Retype[funcs.ReturnOp](),
		conversion.Retype[cf.BranchOp](), conversion.Retype[cf.CondBranchOp](), conversion.Retype[cf.SwitchOp](),
		conversion.Retype[scf.ForOp](), conversion.Retype[scf.WhileOp](), conversion.Retype[scf.YieldOp](),
		conversion.Retype[scf.ConditionOp](), conversion.Retype[arith.SelectOp](),
	}
}

func TestRetypeSplitsValues(t *testing.T) {
	const aliases = "!two = tuple<i8, f32>\n!none = tuple<>\n!one = tuple<i16>\n"
	for name, tc := range map[string]struct{ from, to string }{
		"calls, with their attributes": {`
			func.func private @g(!none {t.a}, !two {t.b}, !one) -> (!two {t.c}, !none)
			func.func @f(%n: !none, %p: !two, %o: !one) -> (!none, !two) {
			  %r:2 = call @g(%n, %p, %o) {arg_attrs = [{t.a}, {t.b}, {}]} : (!none, !two, !one) -> (!two, !none)
			  return %r#1, %r#0 : !none, !two
			}`, `
			func.func private @g(i8 {t.b}, f32 {t.b}, i16) -> (i8 {t.c}, f32 {t.c})
			func.func @f(%a: i8, %b: f32, %o: i16) -> (i8, f32) {
			  %r:2 = call @g(%a, %b, %o) {arg_attrs = [{t.b}, {t.b}, {}]} : (i8, f32, i16) -> (i8, f32)
			  return %r#0, %r#1 : i8, f32
			}`},
		"branches": {`
			func.func @f(%c: i1, %k: i32, %p: !two, %n: !none) -> !two {
			  cf.cond_br %c, ^a(%n : !none), ^b(%p : !two)
			^a(%m: !none):
			  cf.switch %k : i32, [default: ^b(%p : !two), 1: ^a(%m : !none), 2: ^b(%p : !two)]
			^b(%q: !two):
			  return %q : !two
			}`, `
			func.func @f(%c: i1, %k: i32, %x: i8, %y: f32) -> (i8, f32) {
			  cf.cond_br %c, ^a, ^b(%x, %y : i8, f32)
			^a:
			  cf.switch %k : i32, [default: ^b(%x, %y : i8, f32), 1: ^a, 2: ^b(%x, %y : i8, f32)]
			^b(%u: i8, %v: f32):
			  return %u, %v : i8, f32
			}`},
		"loops": {`
			func.func @f(%c: i1, %n: index, %p: !two, %e: !none) -> !two {
			  %r:2 = scf.for %i = %n to %n step %n iter_args(%g = %e, %q = %p) -> (!none, !two) {
			    %w = scf.while (%s = %q) : (!two) -> !two {
			      scf.condition(%c) %s : !two
			    } do {
			    ^bb0(%t: !two):
			      scf.yield %p : !two
			    }
			    scf.yield %g, %w : !none, !two
			  }
			  return %r#1 : !two
			}`, `
			func.func @f(%c: i1, %n: index, %x: i8, %y: f32) -> (i8, f32) {
			  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %y) -> (i8, f32) {
			    %w:2 = scf.while (%s = %a, %t = %b) : (i8, f32) -> (i8, f32) {
			      scf.condition(%c) %s, %t : i8, f32
			    } do {
			    ^bb0(%u: i8, %v: f32):
			      scf.yield %x, %y : i8, f32
			    }
			    scf.yield %w#0, %w#1 : i8, f32
			  }
			  return %r#0, %r#1 : i8, f32
			}`},
		"a use that is converted before its definition": {`
			func.func @f(%p: !two) -> !two {
			  return %p : !two
			^use:
			  return %r : !two
			^def:
			  %r = call @f(%p) : (!two) -> !two
			  cf.br ^use
			}`, `
			func.func @f(%x: i8, %y: f32) -> (i8, f32) {
			  return %x, %y : i8, f32
			^use:
			  return %r#0, %r#1 : i8, f32
			^def:
			  %r:2 = call @f(%x, %y) : (i8, f32) -> (i8, f32)
			  cf.br ^use
			}`},
	} {
		t.Run(name, func(t *testing.T) {
			context, module := parse(t, aliases+tc.from)
			c := conversion.Converter{Types: untuple, Patterns: retypeAll()}
			c.Target.Illegal = conversion.OpsOf(builtin.Dialect())
			require.NoError(t, c.Apply(module))
			require.NoError(t, context.Verify(module))
			_, want := parse(t, tc.to)
			assert.Equal(t, want.String(), module.String())
		})
	}
}

func TestAnOpThatCannotTakePartsStaysBetweenCasts(t *testing.T) {
	context, module := parse(t, `func.func @f(%c: i1, %p: tuple<i8, f32>) -> tuple<i8, f32> {
		%0 = arith.select %c, %p, %p : tuple<i8, f32>
		return %0 : tuple<i8, f32>
	}`)
	var heard error
	c := conversion.Converter{Types: untuple, Patterns: retypeAll()}
	c.Target.Illegal = conversion.OpsOf(builtin.Dialect())
	c.Declined = func(_ *ir.Op, reason error) { heard = reason }
	assert.ErrorContains(t, c.Apply(module), "this value has the type (i8, f32) but is used as tuple<i8, f32>")
	assert.ErrorContains(t, heard, "'true_value' is one value, and would become 2")
	assert.NoError(t, context.Verify(module))
}

func TestAFunctionWhoseTypesDoNotSplitIsLeftAlone(t *testing.T) {
	_, module := parse(t, `func.func @f(%p: tuple<i8, f32>) {
		return
	^odd(%x: i7):
		return
	}`)
	before := module.String()
	c := conversion.Converter{Types: untuple, Patterns: retypeAll()}
	require.NoError(t, c.Apply(module))
	assert.Equal(t, before, module.String())
}

func TestAskingForOneValueOfSeveralDeclines(t *testing.T) {
	_, err := untuple.ConvertType(ir.TupleOf(ir.I8, ir.I8))
	assert.EqualError(t, err, "tuple<i8, i8> becomes 2 values, where one is needed")
}
