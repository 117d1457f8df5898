// The classes that plain instructions are defined with.

#ifndef ODSGEN_SPIRV_INSTRUCTION_TD
#define ODSGEN_SPIRV_INSTRUCTION_TD

include "odsgen/spirv/Kinds.td"

// Relations between types. The lower-case names are hooks in dialects/spirv/inst_types.go.

class SpvRule<string summary, string test> : PredOpTrait<summary, CPred<test>>;
class SpvRelated<string a, string b, string hook, string how>
    : SpvRule<a # " and " # b # " " # how, hook # "($" # a # ".getType(), $" # b # ".getType())">;
class SpvSameShape<string a, string b> : SpvRelated<a, b, "haveSameShape", "have the same number of components">;
class SpvSameWidth<string a, string b> : SpvRelated<a, b, "haveSameWidth", "have components of the same width">;

// b has the type of a, or, beyond MLIR, the same with another signedness.
class SpvAlike<string a, string b> : TypesMatchWith<b # " has the type of " # a # " (unless strict, signedness aside)", a, b, "$_self", "areAlike">;
class SpvPointee<string pointer, string value> : TypesMatchWith<value # " has the type that " # pointer # " points to", pointer, value, "pointeeIn($_self)">;
class SpvComponent<string whole, string part> : TypesMatchWith<part # " has the component type of " # whole, whole, part, "scalarIn($_self)">;
class SpvPointsToAsMany<string pointer, string value> : SpvRelated<pointer, value, "pointsToAsMany", "have as many components, behind the pointer">;
class SpvTests<string value> : TypeFollows<"result has an i1 for each component of " # value, value, "result", "ir.WithElem($_self, ir.I1)">;

// What an example needs to know of an op's arguments or results. It leaves out those that are optional.
class _SpvParts<dag parts> {
  list<int> all = !range(!size(parts));
  list<int> values = !filter(i, all, !isa<SpvKind>(!getdagarg<Constraint>(parts, i)));
  list<string> names = !foreach(i, values, "%" # !getdagname(parts, i));
  list<string> types = !foreach(i, values, !getdagarg<SpvKind>(parts, i).sample);
  bit hasValues = !not(!empty(!filter(i, all, !isa<TypeConstraint>(!getdagarg<Constraint>(parts, i)))));
}

// The enums among an op's arguments that are written before its operands.
class _SpvModes<dag parts> {
  list<string> each = !foreach(i, !range(!size(parts)), !cond(
      !eq(!getdagarg<Constraint>(parts, i), SPIRV_ScopeAttr): "<Subgroup> ",
      !eq(!getdagarg<Constraint>(parts, i), SPIRV_MemorySemanticsAttr): "<None> ",
      !eq(!getdagarg<Constraint>(parts, i), SPIRV_GroupOperationAttr): "<Reduce> ",
      true: ""));
  string sample = !interleave(each, "");
  string format = !interleave(!foreach(i, !range(!size(parts)), !if(!empty(each[i]), "", "$" # !getdagname(parts, i) # " ")), "");
}

// An instruction with at most one result, which is called `result`. Unless its class says otherwise, it is written as
//   <scope> <semantics> %operands {other attributes} : (operand types) -> result type
class SpvOp<string mnemonic, int number, string what, dag takes = (ins), list<Type> gives = [], list<Trait> rules = []>
    : SPIRV_Op<mnemonic, number> {
  bit beyondMLIR = 0;
  let traits = rules # [KeepsBlockApart] # !if(beyondMLIR, [BeyondMLIR], []<Trait>);
  let summary = what;
  let arguments = takes;
  let results = !dag(outs, gives, !listsplat("result", !size(gives)));

  defvar given = _SpvParts<takes>;
  defvar typed = !or(given.hasValues, !not(!empty(gives)));
  let assemblyFormat = _SpvModes<takes>.format # !if(given.hasValues, "operands ", "") # "attr-dict"
                     # !if(typed, " `:` functional-type(operands, results)", "");

  // The example is the op's name, `written`, and `typesWritten` after a colon.
  list<string> operandSamples = given.types;
  string resultSample = !interleave(!foreach(t, gives, !cast<SpvKind>(t).sample), "");
  string written = _SpvModes<takes>.sample # !interleave(given.names, ", ");
  string dictWritten = "";
  string typesWritten = !if(typed, "(" # !interleave(operandSamples, ", ") # ") -> " # !if(!empty(gives), "()", resultSample), "");
  // What stands before and after the op in the example's function.
  string before = "";
  string after = "  return\n";
  string details = "";
  let description = !if(!empty(details), "", details # "\n\n") # "```mlir\nfunc.func @f("
      # !interleave(!foreach(i, !range(given.names), given.names[i] # ": " # operandSamples[i]), ", ") # ") {\n" # before # "  "
      # !if(!empty(gives), "", "%0 = ")
      # !interleave(!filter(s, ["spirv." # mnemonic, written, dictWritten, !if(!empty(typesWritten), "", ": " # typesWritten)], !not(!empty(s))), " ")
      # "\n" # after # "}\n```";
}

// Only the types of `shown` are written, and then the result type if `arrow` is set. `format` is what precedes the attributes.
class SpvTyped<string mnemonic, int number, string what, dag takes, list<Type> gives, list<Trait> rules, string format, list<string> shown, bit arrow = 0>
    : SpvOp<mnemonic, number, what, takes, gives, rules> {
  defvar given = _SpvParts<takes>;
  let assemblyFormat = _SpvModes<takes>.format # format # " attr-dict `:` " # !interleave(!foreach(n, shown, "type($" # n # ")"), " `,` ")
                     # !if(arrow, " `->` type($result)", "");
  let typesWritten = !interleave(!foreach(n, shown, !if(!eq(n, "result"), resultSample, !interleave(
      !foreach(i, !range(given.names), !if(!eq(given.names[i], "%" # n), operandSamples[i], "")), ""))), ", ") # !if(arrow, " -> " # resultSample, "");
}

// An instruction that is undefined for some operands has this among its rules, in the place of Pure.
def SpvSometimesSafe : TraitList<[NoMemoryEffect, ConditionallySpeculatable]>;

// The rules, and Pure unless they say less.
class _SpvPureUnlessSaid<list<Trait> rules> {
  list<Trait> all = rules # !if(!empty(!filter(r, rules, !or(!eq(r, SpvSometimesSafe), !eq(r, NoMemoryEffect)))), [Pure], []<Trait>);
}

// Ops that work on each component, and whose operands and result have one type.
class SpvUniform<string mnemonic, int number, string what, SpvKind kind, list<string> names, list<Trait> rules = []>
    : SpvOp<mnemonic, number, what, !dag(ins, !listsplat(kind, !size(names)), names), [kind], _SpvPureUnlessSaid<rules>.all # [AllTypesMatch<names # ["result"]>]> {
  let assemblyFormat = "operands attr-dict `:` type($result)";
  let typesWritten = resultSample;
}

// The same for integers, whose signedness may differ beyond MLIR. The types are then written as a function's.
class SpvSignless<string mnemonic, int number, string what, SpvKind kind, list<string> names, list<Trait> rules = []>
    : SpvOp<mnemonic, number, what, !dag(ins, !listsplat(kind, !size(names)), names), [kind],
            _SpvPureUnlessSaid<rules>.all # !foreach(n, !tail(names) # ["result"], SpvAlike<names[0], n>)> {
  string typesFormat = "custom<" # !cond(!eq(!size(names), 1): "Unary", !eq(!size(names), 2): "Binary", true: "Ternary") # "Types>("
                     # !interleave(!foreach(n, names # ["result"], "type($" # n # ")"), ", ") # ")";
  let assemblyFormat = "operands attr-dict `:` " # typesFormat;
  let typesWritten = resultSample;
}

// MLIR writes the attributes of most unary ops last.
class SpvUnary<string mnemonic, int number, string what, SpvKind kind, list<Trait> rules = []> : SpvUniform<mnemonic, number, what, kind, ["operand"], rules> {
  let assemblyFormat = "$operand `:` type($operand) attr-dict";
}
class SpvSignlessUnary<string mnemonic, int number, string what, SpvKind kind = SpvInts> : SpvSignless<mnemonic, number, what, kind, ["operand"]> {
  let assemblyFormat = "$operand `:` " # typesFormat # " attr-dict";
}

// Ends the invocation, so nothing follows it.
class SpvExit<string mnemonic, int number, string what, dag takes = (ins)> : SpvOp<mnemonic, number, what, takes, [], [Terminator]> {
  let after = "";
}

// For a Variadic that ends an op's operands and stands for optional ones.
class SpvOperandCount<string summary, list<int> counts>
    : PredOpTrait<summary, GoPred<"slices.Contains([]int{" # !interleave(counts, ", ") # "}, $_op.NumOperands())">>;

// The memory operands of a copy: the target's, and then the source's.
defvar SpvAccesses = (ins OptionalAttr<SPIRV_MemoryAccessAttr>:$memory_access, OptionalAttr<IntValidAlignment<I32Attr>>:$alignment,
                          OptionalAttr<SPIRV_ScopeAttr>:$available_scope, OptionalAttr<SPIRV_ScopeAttr>:$visible_scope,
                          OptionalAttr<SPIRV_MemoryAccessAttr>:$source_memory_access, OptionalAttr<IntValidAlignment<I32Attr>>:$source_alignment,
                          OptionalAttr<SPIRV_ScopeAttr>:$source_visible_scope);

#endif
