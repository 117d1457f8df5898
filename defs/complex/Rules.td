// Canonicalizations. One that is exact only for real numbers asks for the fastmath flags that allow it.
// The Go that these call is in dialects/complexes/rules.go.

include "odsgen/Passes.td"
include "odsgen/arith/Ops.td"
include "odsgen/complex/Ops.td"

class Complex_Rule<string name, dag from, dag to, list<dag> conditions = []>
    : Pat<from, to, conditions>, Canonicalization, PatternName<name>;
class Complex_If<string condition, string text> : Constraint<GoPred<condition>, text>;

def Complex_IsApproximate : Complex_If<"allows($0, approximately)", "free to ignore rounding, NaNs and the signs of zeros">;
defvar Complex_Keep = (replaceWithValue $z);

// Ops that undo each other.

foreach op = [Complex_NegOp, Complex_ConjOp] in
  def Undo_ # op.opName : Complex_Rule<"undo", (op (op $z, $_), $_), Complex_Keep>;

class Complex_UndoApproximately<dag from> : Complex_Rule<"undo-approximately", from, Complex_Keep,
    [(Complex_IsApproximate $inner), (Complex_IsApproximate $outer)]>;

def AddDifference : Complex_UndoApproximately<(Complex_AddOp (either (Complex_SubOp $z, $w, $inner), $w), $outer)>;
def SubtractAddend : Complex_UndoApproximately<(Complex_SubOp (Complex_AddOp (either $z, $w), $inner), $w, $outer)>;
// Not the reverse: log(exp(z)) differs from z by whole turns.
def ExpOfLog : Complex_UndoApproximately<(Complex_ExpOp (Complex_LogOp $z, $inner), $outer)>;

// Constants that change nothing.

def AddZero : Complex_Rule<"drop-neutral", (Complex_AddOp (either $z, $c), $flags), Complex_Keep,
    [(Complex_If<"addsNothing($0, $1)", "a zero that keeps the sign of any other"> $c, $flags)]>;
def SubtractZero : Complex_Rule<"drop-neutral", (Complex_SubOp $z, $c, $flags), Complex_Keep,
    [(Complex_If<"subtractsNothing($0, $1)", "a zero that keeps the sign of any other"> $c, $flags)]>;

def Complex_IsNeutralFactor : Complex_If<"isNeutralFactor($0, $1)", "1, where NaNs and the signs of zeros may be ignored">;
def MultiplyByOne : Complex_Rule<"drop-neutral", (Complex_MulOp (either $z, $c), $flags), Complex_Keep,
    [(Complex_IsNeutralFactor $c, $flags)]>;
def DivideByOne : Complex_Rule<"drop-neutral", (Complex_DivOp $z, $c, $flags), Complex_Keep,
    [(Complex_IsNeutralFactor $c, $flags)]>;

// Parts.

def RealOfNegation : Complex_Rule<"negate-part",
    (Complex_ReOp (Complex_NegOp (Complex_CreateOp $x, $_), $flags), $_), (Arith_NegFOp $x, $flags)>;
def ImaginaryOfNegation : Complex_Rule<"negate-part",
    (Complex_ImOp (Complex_NegOp (Complex_CreateOp $_, $y), $flags), $_), (Arith_NegFOp $y, $flags)>;

// Two bitcasts are one, of whichever dialect can join their ends.

class Complex_JoinBitcasts<Op outer, Op inner> : Complex_Rule<"join-bitcasts", (outer:$r (inner $x)), (Complex_BitcastOp $x),
    [(Complex_If<"checkBitcast($0.Type(), $1.Type()) == nil", "types that complex.bitcast joins"> $x, $r)]>;
def JoinOwn : Complex_JoinBitcasts<Complex_BitcastOp, Complex_BitcastOp>;
def JoinInner : Complex_JoinBitcasts<Complex_BitcastOp, Arith_BitcastOp>;
def JoinOuter : Complex_JoinBitcasts<Arith_BitcastOp, Complex_BitcastOp>;

def Complex_Plain : AnyTypeOf<[AnySignlessInteger, AnyFloat]>;
def JoinInArith : Complex_Rule<"join-bitcasts",
    (Complex_BitcastOp:$r (Complex_BitcastOp Complex_Plain:$x)), (Arith_BitcastOp $x), [(Complex_Plain:$r)]>;
