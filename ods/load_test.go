package ods

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/source"
)

// header is one line long, so the text after it starts on line 2.
const header = `include "mlir/IR/EnumAttr.td" include "mlir/Interfaces/InferTypeOpInterface.td" include "odsgen/Traits.td" ` +
	`def D : Dialect { let name = "d"; } class O<string name, list<Trait> traits = []> : Op<D, name, traits>;` + "\n"

func load(t testing.TB, text string) ([]*Dialect, source.Diagnostics) {
	path := filepath.Join(t.TempDir(), "d.td")
	require.NoError(t, os.WriteFile(path, []byte(header+text), 0o666))
	return Load(Config{Paths: []string{path}, Module: "m", Root: filepath.Dir(path)})
}

func op(arguments, format string) string {
	return fmt.Sprintf(`def XOp : O<"x"> { let arguments = (ins %s); let assemblyFormat = [{%s}]; }`, arguments, format)
}

func TestMistakes(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"unknown variable":   {op("I32:$length", "attr-dict\n$lenght"), "3: error: this op has nothing named 'lenght'; did you mean 'length'?"},
		"unknown directive":  {op("", "attr-dcit"), "2: error: unknown directive 'attr-dcit'; did you mean 'attr-dict'?"},
		"no attr-dict":       {op("", ""), "2: error: the format needs attr-dict"},
		"missing operand":    {op("I32:$a", "attr-dict"), "2: error: the format leaves out the operand 'a'"},
		"missing type":       {op("AnyType:$a", "$a attr-dict"), "2: error: the type of 'a' is not in the format"},
		"operand twice":      {op("I32:$a", "$a $a attr-dict"), "2: error: 'a' is already in the format"},
		"no anchor":          {op("Optional<I32>:$a", "(`k` $a)? attr-dict"), "2: error: this optional group needs an anchor"},
		"early ref":          {op("I32:$a", "custom<X>(ref($a)) $a attr-dict"), "2: error: ref() needs 'a' to come earlier"},
		"list before comma":  {op("Variadic<I32>:$a, I32:$b", "$a `,` $b attr-dict"), "2: warning: this cannot be read back: in `%a, %a, ...`"},
		"operand at the end": {op("Optional<I32>:$a", "$a attr-dict"), "2: warning: this cannot always be read back: when 'a' is absent, the `%a`"},
		"colliding Go names": {op("I32:$row_size, I32:$rowSize", "$row_size $rowSize attr-dict"), "2: error: 'rowSize' and 'row_size' would both be RowSize in Go"},
		"two variadics":      {`def X : O<"x"> { let arguments = (ins Variadic<I1>:$a, Optional<I1>:$b); }`, "2: error: nothing says where 'a' ends"},
		"same mnemonic":      {"def X : O<\"x\">;\ndef Y : O<\"x\">;", "3: error: the op 'd.x' is already defined"},
		"name in a trait":    {`def X : O<"x", [TypeFollows<"", "inptu", "input", "$_self">]> { let arguments = (ins I1:$input); }`, "2: error: 'inptu' is no operand"},
		"Go that is none":    {`def X : O<"x"> { let arguments = (ins Type<GoPred<"1 +">>:$a); }`, "2: error: the Go in this is no expression"},
		"default is no case": {`def E : I32EnumAttr<"E", "", [I32EnumAttrCase<"Left", 0>]>;` + op(`DefaultValuedAttr<E, "E::Lfet">:$e`, "attr-dict"), "2: error: 'Lfet' is no case of E"},
		"unsafe dialect":     {`def Out : Dialect { let name = "../out"; }`, "2: error: 'Out' needs a name made of letters"},
		"missing parameter":  {`def T : TypeDef<D, "T"> { let mnemonic = "t"; let parameters = (ins "int":$n); let assemblyFormat = "` + "`<` `>`" + `"; }`, "2: error: the format leaves out the parameter 'n'"},
	} {
		t.Run(name, func(t *testing.T) {
			_, diagnostics := load(t, c.text)
			require.NotEmpty(t, diagnostics)
			line, _ := diagnostics[0].Pos.LineCol()
			assert.Contains(t, fmt.Sprintf("%d: %s: %s", line, diagnostics[0].Severity, diagnostics[0].Message), c.want)
			assert.Equal(t, "d.td", filepath.Base(diagnostics[0].Pos.File.Name))
			if diagnostics.Failed() {
				assert.Len(t, diagnostics, 1, "no follow-on noise")
			}
		})
	}
}

func TestCppPredicates(t *testing.T) {
	for cpp, want := range map[string]string{
		"$_self.isInteger(3) || ::llvm::isa<::mlir::IndexType>($_self)":               "(pred.Integer(t, 3) || pred.Type[*ir.IndexType](t))",
		"::llvm::cast<::mlir::ShapedType>($_self).getRank() >= 2":                     "(pred.Rank(t) >= 2)",
		"[](Type e) { return e.isF32(); }(cast<ShapedType>($_self).getElementType())": "(pred.Elem(t) == ir.F32)",
		"$_self.isF32() && !mine::isOdd($_self)":                                      "((t == ir.F32) && !hooks.IsOdd(v, t))",
		"for (;;) {}":                                                                 "hooks.SpecialHolds(v, t)",
	} {
		t.Run(cpp, func(t *testing.T) {
			dialects, diagnostics := load(t, "def Special : Type<CPred<[{"+cpp+"}]>>;"+op("Special:$a", "$a attr-dict `:` type($a)"))
			require.Empty(t, diagnostics)
			assert.Equal(t, want, dialects[0].Ops[0].Operands[0].Constraint.Test.Plain())
		})
	}
}

func TestGoNamesAvoidKeywordsAndEachOther(t *testing.T) {
	dialects, diagnostics := load(t, `def D_2DOp : O<"x"> { let arguments = (ins I1:$type, I1:$op, AnyMemRef:$x, I1:$xType, I1:$b); }`)
	require.Empty(t, diagnostics)
	var names []string
	for _, v := range dialects[0].Ops[0].Operands {
		names = append(names, v.GoName+" "+v.Local+" "+v.TypeGetter)
	}
	assert.Equal(t, "X2DOp", dialects[0].Ops[0].GoName)
	assert.Equal(t, []string{"Type typeValue ", "OpOperand opOperand ", "X xValue ", "XType xType ", "B bValue "}, names)
}

func TestOpsWithOneFormatShareIt(t *testing.T) {
	dialects, _ := load(t, `foreach name = ["a", "b"] in def name#Op : O<name, [SameOperandsAndResultType]> {
		let arguments = (ins AnyType:$x); let results = (outs AnyType:$y); let assemblyFormat = "$x attr-dict type($y)"; }`)
	require.Len(t, dialects[0].Ops, 2)
	assert.Len(t, dialects[0].Formats, 1)
	assert.True(t, dialects[0].Ops[0].InfersResults())
}

func FuzzFormat(f *testing.F) {
	f.Add("$a `,` ($b^ `:` type($b))? oilist(`k` $n | `f` $flag) custom<X>(ref($a), $r) attr-dict `:` functional-type($a, results)")
	f.Add("operands regions successors prop-dict attr-dict-with-keyword qualified(type(operands)) (`x`) : (`y` $n^)? type($z)")
	f.Add("`<` struct(params) (`,` custom<Y>($n)^)? params `>`")
	f.Fuzz(func(t *testing.T, format string) {
		if strings.Contains(format, "}]") {
			t.Skip("it would end the code block")
		}
		_, diagnostics := load(t, `def XOp : O<"x"> {
			let arguments = (ins AnyType:$a, Variadic<AnyType>:$b, OptionalAttr<I32Attr>:$n, UnitAttr:$flag);
			let results = (outs AnyType:$z); let regions = (region AnyRegion:$r); let assemblyFormat = [{`+format+` }]; }
			def T : TypeDef<D, "T"> { let mnemonic = "t"; let parameters = (ins "int":$a, OptionalParameter<"Type">:$n); let assemblyFormat = [{`+format+` }]; }`)
		for _, d := range diagnostics {
			assert.True(t, d.Pos.IsValid(), d.Message)
		}
	})
}
