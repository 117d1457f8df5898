package ods

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/defs"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

const moreIncludes = `include "mlir/Interfaces/SideEffectInterfaces.td" include "mlir/Interfaces/CastInterfaces.td" ` +
	`include "mlir/Interfaces/LoopLikeInterface.td" include "mlir/Interfaces/FunctionInterfaces.td" ` +
	`include "mlir/Interfaces/ControlFlowInterfaces.td" include "mlir/IR/BuiltinTypes.td" `

// readModule reads definitions that have no mistake.
func readModule(t *testing.T, text string, includeDirs ...string) *Module {
	path := filepath.Join(t.TempDir(), "d.td")
	require.NoError(t, os.WriteFile(path, []byte(header+moreIncludes+text), 0o666))
	module := Read(Config{
		Paths: []string{path}, IncludeDirs: includeDirs, Module: "m", Root: filepath.Dir(path), Audit: true,
	})
	for _, d := range module.Diagnostics {
		require.Fail(t, d.Message, text)
	}
	return module
}

// withEachPrelude runs a test with odsgen's include files, and with LLVM's.
func withEachPrelude(t *testing.T, test func(t *testing.T, includeDirs ...string)) {
	t.Run("ours", func(t *testing.T) { test(t) })
	t.Run("LLVM's", func(t *testing.T) {
		output, err := exec.Command(testtool.Path(t, "llvm-config"), "--includedir").Output()
		require.NoError(t, err)
		include := strings.TrimSpace(string(output))
		if _, err := os.Stat(filepath.Join(include, "mlir")); err != nil {
			testtool.Missing(t, "MLIR's definitions")
		}
		test(t, include)
	})
}

func ownInterfaceWith(methods string) string {
	return `def I : OpInterface<"I"> { let cppNamespace = "d"; let methods = [` + methods + `]; }`
}

// omitted gives the one note that some definitions get, or "" for none.
var omitted = []struct{ text, want string }{
	{`def A : O<"a", [Pure, ElementwiseMappable, SameVariadicOperandSize, NativeOpTrait<"Mine">, AmbiguousFormat]>;`, ""},
	{`def A : O<"a", [ReturnLike, Terminator, FunctionOpInterface, CastOpInterface, InferTypeOpAdaptor]>;`, ""},
	{`def E : I32EnumAttr<"E", "", [I32EnumAttrCase<"X", 0>]> { let cppNamespace = "d"; }
		def A : O<"a"> { let arguments = (ins E:$e, I32Attr:$n, DefaultValuedProp<I64Prop, "1">:$p); }`, ""},

	{`let builders = [OpBuilder<(ins)>] in { def A : O<"a">; def B : O<"b">; }`, "builders generates nothing; " +
		addHelpers + " (2 ops)"},
	{`def A : O<"a"> { let extraClassDeclaration = "int f();"; }`, "the field extraClassDeclaration"},
	{`def A : O<"a", [NativeOpTrait<"Mine", [], "int f();">]>;`, "the field extraConcreteClassDeclaration"},
	{`def T : TypeDef<D, "T"> { let mnemonic = "t"; let genMnemonicAlias = 1; }`, "no alias is printed"},
	{`def T : TypeDef<D, "T", [], "::d::Base"> { let mnemonic = "t"; }`, "the base class 'd::Base'"},
	{`def T : TypeDef<D, "T", [MutableType]> { let mnemonic = "t"; }`, "TypeTrait::IsMutable can be tested for"},
	{`def F : Dialect { let name = "f"; let hasCanonicalizer = 1; }`, "the field hasCanonicalizer"},
	{`def P : Property<"int32_t"> { let printer = "show($_storage)"; }
		def A : O<"a"> { let arguments = (ins P:$p); }`, "the field printer"},
	{`def A : O<"a"> { DerivedAttr size = DerivedAttr<"int", "return 1;">; }`, "a DerivedAttr"},
	{`def A : O<"a"> { let successors = (successor Successor<CPred<"f($_self)">, "near">:$s); }`, "not checked: near"},

	{`def A : O<"a", [FirstAttrDerivedResultType]>;`, "the trait OpTrait::FirstAttrDerivedResultType"},
	{`class Tag : Trait; def A : O<"a", [Tag<>]>;`, "the trait Tag generates nothing"},
	{`def A : O<"a", [SelectLikeOpInterface]>;`, "the interface SelectLikeOpInterface is not modelled"},
	{ownInterfaceWith(`StaticInterfaceMethod<"", "int", "f">`), "'f' of the interface I generates nothing: it is static"},
	{ownInterfaceWith(`InterfaceMethod<"", "Thing", "f">`), "Go has no type for 'Thing'"},
	{ownInterfaceWith(`InterfaceMethod<"", "int", "f">, InterfaceMethod<"", "int", "f", (ins "int &":$n)>`),
		"a reference that it may change"},
	{ownInterfaceWith(`InterfaceMethod<"", "int", "getOp">`), "Go keeps the name Op"},

	{`def A : O<"a", [MemoryEffects<[MemoryEffect<"::d::Read", DefaultResource, 0, PartialEffect>]>]>;`,
		"'d::Read' is not"},
	{`def A : O<"a", [MemoryEffects<[MemRead<Resource<"::d::Disk">>]>]>;`, "the resource 'd::Disk'"},
	{`def A : O<"a", [MemoryEffects<[MemReadAt<1>, MemWriteAt<0, FullEffect>]>]>;`, "the stage and range of an effect"},
	{`def E : I32EnumAttr<"E", "", [I32EnumAttrCase<"X", 0>]> { let cppNamespace = "d"; let parameterParser = "f()"; }`,
		"the field parameterParser"},
	{`def E : I32Enum<"E", "", [I32EnumCase<"X", 0>]> { let cppNamespace = "d"; }
		def EAttr : EnumAttr<D, E, "e">;
		def A : O<"a"> { let arguments = (ins EnumPropWithAttrForm<E, EAttr>:$p); }`, "the field attrForm"},
	{`class Hint : OpVariableDecorator; def A : O<"a"> { let arguments = (ins Arg<I32, "", [Hint<>]>:$x); }`,
		"the decorator Hint"},

	{`class Row; def A : Row; def B : Row;`, "a record of the class Row generates nothing by itself (2 definitions)"},
	{`def I : DialectInterface<"I">;`, "a DialectInterface"},
}

func TestWhatGeneratesNothingIsListed(t *testing.T) {
	withEachPrelude(t, func(t *testing.T, includeDirs ...string) {
		for _, c := range omitted {
			var notes []string
			for _, note := range readModule(t, c.text, includeDirs...).Omissions {
				notes = append(notes, note.Message)
			}
			if c.want == "" {
				assert.Empty(t, notes, c.text)
			} else if assert.Len(t, notes, 1, c.text) {
				assert.Contains(t, notes[0], c.want)
			}
		}
	})
}

func TestAListThatIsCutShortSaysSo(t *testing.T) {
	notes := readModule(t, `foreach i = 0...1200 in def T # i : TypeDef<D, "T" # i, [], "Base" # i>;`).Omissions
	require.Len(t, notes, maxOmissions+1)
	assert.Contains(t, notes[maxOmissions].Message, "the list stops at 900")
}

func TestAnOverrideIsShownAsItIsWritten(t *testing.T) {
	module := readModule(t, ownInterfaceWith(`InterfaceMethod<"", "bool", "isBig">`)+`
		class Big<string name> : O<name, [I]> { let extraClassDeclaration = "bool isBig() { return !this->f(1, 2); }"; }
		def A : Big<"a">; def B : Big<"b">;`)
	hooks := module.Dialects[0].Hooks
	require.Len(t, hooks, 1)
	assert.Equal(t, "return !this->f(1, 2);", hooks[0].Cpp)
}

func TestTheLibraryOmitsNothing(t *testing.T) {
	module := Read(Config{Paths: []string{"../defs"}, Module: library, Root: "..", Library: defs.Files, Audit: true})
	require.NotEmpty(t, module.Dialects)
	for _, note := range module.Omissions {
		assert.Fail(t, note.Message, "%s", note.Pos)
	}
}

func TestAnOwnInterfaceIsNotMLIRsOfTheSameName(t *testing.T) {
	withEachPrelude(t, func(t *testing.T, includeDirs ...string) {
		for _, namespace := range []string{"", "d", "::mlir::d"} {
			module := readModule(t, `let cppNamespace = "`+namespace+`" in {
					def Cast : OpInterface<"CastOpInterface">;
					def Loop : OpInterface<"LoopLikeOpInterface">;
					def Named : OpInterface<"SymbolOpInterface">;
				}
				def A : O<"a", [Cast, Loop, Named]>;
				def B : O<"b", [CastOpInterface, LoopLikeOpInterface]>;`, includeDirs...)
			own, upstream := module.Dialects[0].Ops[0], module.Dialects[0].Ops[1]
			assert.Len(t, own.Markers, 3, namespace)
			assert.Empty(t, own.Methods, namespace)
			assert.Empty(t, own.Traits, namespace)
			assert.Empty(t, upstream.Markers, namespace)
			assert.Len(t, upstream.Methods, 1, namespace)
		}
	})
}

func TestWhichTraitInfersTheResults(t *testing.T) {
	const traits = `def X : NativeOpTrait<"X">; def Y : NativeOpTrait<"Y">;
		def YInfers : TraitList<[InferTypeOpInterface, Y]>;`
	withEachPrelude(t, func(t *testing.T, includeDirs ...string) {
		for list, want := range map[string]string{
			`X, InferTypeOpInterface`: "inferXTrait",
			`X, YInfers`:              "inferYTrait",
			`TraitList<[X, YInfers]>`: "inferYTrait",
			`InferTypeOpInterface, X, NativeOpTrait<"Z", [YInfers]>`:   "inferZTrait",
			`X, Y, InferTypeOpInterface`:                               "",
			`X, InferTensorType`:                                       "",
			`TraitList<[X, InferTypeOpAdaptor]>`:                       "",
			`YInfers, DeclareOpInterfaceMethods<InferTypeOpInterface>`: "",
		} {
			text := traits + `def A : O<"a", [` + list + `]> { let results = (outs AnyType:$r); }`
			shared := ""
			for _, h := range readModule(t, text, includeDirs...).Dialects[0].Hooks {
				if strings.HasPrefix(h.Name, "infer") {
					shared = h.Name
				}
			}
			assert.Equal(t, want, shared, list)
		}
	})
}
