package ods

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const overrideIncludes = `include "mlir/IR/SymbolInterfaces.td" include "mlir/Interfaces/LoopLikeInterface.td"
	include "mlir/Interfaces/ControlFlowInterfaces.td" `

func TestAnOverrideThatPassesWouldIgnoreIsListed(t *testing.T) {
	withEachPrelude(t, func(t *testing.T, includeDirs ...string) {
		for trait, want := range map[string]string{
			`DeclareOpInterfaceMethods<Symbol, ["canDiscardOnUseEmpty"]>`:                "CanDiscard() bool, passes",
			`DeclareOpInterfaceMethods<BranchOpInterface, ["getSuccessorForOperands"]>`:  "the method SuccessorFor(",
			`DeclareOpInterfaceMethods<LoopLikeOpInterface, ["isDefinedOutsideOfLoop"]>`: "own isDefinedOutsideOfLoop",
		} {
			module := readModule(t, overrideIncludes+`def A : O<"a", [`+trait+`]>;`, includeDirs...)
			require.Len(t, module.Omissions, 1, trait)
			assert.Contains(t, module.Omissions[0].Message, want)
		}
	})
}

func TestASymbolThatDecidesForItselfIsNotDiscarded(t *testing.T) {
	withEachPrelude(t, func(t *testing.T, includeDirs ...string) {
		for definition, isKept := range map[string]bool{
			`[Symbol]>;`:                            false,
			`[DeclareOpInterfaceMethods<Symbol>]>;`: false,

			`[DeclareOpInterfaceMethods<Symbol, ["getVisibility"]>]>;`:                  true,
			`[Symbol]> { let extraClassDeclaration = "bool canDiscardOnUseEmpty();"; }`: true,
		} {
			op := readModule(t, overrideIncludes+`def A : O<"a", `+definition, includeDirs...).Dialects[0].Ops[0]
			if isKept {
				require.Len(t, op.Methods, 1, definition)
				assert.Equal(t, "return false", op.Methods[0].Body[0].Plain())
			} else {
				assert.Empty(t, op.Methods, definition)
			}
		}
	})
}

func TestOnlyAPlainBranchHasStubsThatPassItsOperands(t *testing.T) {
	const unknown = "return op.Op.Successors()[i].Args()"
	for _, tc := range []struct{ traits, ins, successors, want string }{
		{"Pure", "Variadic<I32>:$v", "AnySuccessor:$a", "return op.Op.OperandsIn(i)"},
		{
			"Pure, AttrSizedOperandSegments", "I1:$c, Variadic<I32>:$v, Variadic<I32>:$w",
			"AnySuccessor:$a, AnySuccessor:$b", "return op.Op.OperandsIn(1 + i)",
		},
		{"MemoryEffects<[MemWrite]>", "Variadic<I32>:$v", "AnySuccessor:$a", unknown},
		{"Pure", "Variadic<I32>:$v, I1:$c", "AnySuccessor:$a", unknown},
		{"Pure", "I1:$c, Variadic<I32>:$v", "AnySuccessor:$a, AnySuccessor:$b", unknown},
		{"Pure", "Variadic<I32>:$v", "VariadicSuccessor<AnySuccessor>:$a", unknown},
		{"Pure, AttrSizedOperandSegments", "Variadic<I32>:$v, Variadic<I32>:$w", "AnySuccessor:$a", unknown},
	} {
		text := `def A : O<"a", [Terminator, BranchOpInterface, ` + tc.traits + `]> {
			let arguments = (ins ` + tc.ins + `); let successors = (successor ` + tc.successors + `); }`
		op := readModule(t, overrideIncludes+text).Dialects[0].Ops[0]
		assert.Equal(t, tc.want, op.Methods[0].Stub[0].Plain(), text)
	}
}
