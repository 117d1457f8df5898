// Package inline replaces calls by the bodies of what they call. The pass --inline runs it.
//
// It knows no dialect, and most need to tell it nothing. A call is an [ir.Call], and its callee has an
// [ir.CallableRegion]. A return is a terminator with no successor that is ReturnLike or Pure. The branch that takes a
// return's place is found by its definition, in the dialect of the callee's own branches. A callee or a call with the
// attribute no_inline stays. So does a call where one of the callee's ops would not verify: an op refuses a place
// through its verifier, as an affine op does where its operands would not be dimensions or symbols.
//
// What a definition cannot say, an op says by defining the method of one of this package's interfaces.
package inline

import "github.com/odsgen/odsgen/ir"

// Guard is a callee, an op inside a callee, or a call, that may forbid inlining. A terminator that neither branches
// nor returns forbids it, unless it is a Guard. So does a call with operands besides its callee and arguments.
type Guard interface {
	// WhyNotInline gives the reason, or "" if the op has no objection.
	WhyNotInline() string
}

// Host is an op that may forbid inlining anywhere inside it. The function that holds the call is the last one asked.
type Host interface {
	// WhyNotHost gives the reason, or "" if the op has no objection.
	WhyNotHost(call, callee *ir.Op) string
}

// Caster is a call whose arguments and results may differ in type from its callee's. Any other such call stays.
type Caster interface {
	// CastInlined builds what gives v as a value of type t.
	CastInlined(b *ir.Builder, v *ir.Value, t ir.Type) *ir.Value
}

// Adapter is a callee whose body has rules of its own for control flow. It answers for all of its terminators, so it
// is usually a Guard as well.
type Adapter interface {
	// InlineAdapter returns the function that makes a copy of a callee's body one block, whose terminator has the
	// results as its operands. That function serves all callees with this op's name that go into one caller.
	InlineAdapter(caller *ir.Op) func(body *ir.Region, results []ir.Type)
}

// Encloser is an op that runs several blocks in a place where only one may be, as scf.execute_region does. One of the
// callee's dialect is preferred, and any that is loaded will do. The method is called on the zero view.
type Encloser interface {
	// EncloseInlined builds an op that holds body, and has those results. It replaces each of the returns by a
	// terminator that gives the same operands to that op.
	EncloseInlined(b *ir.Builder, body *ir.Region, returns []*ir.Op, results []ir.Type) *ir.Op
}
