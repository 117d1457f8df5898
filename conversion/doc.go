// Package conversion rewrites the ops and types of some dialects into those of others.
//
// A [Converter] joins three things: a [TypeConverter], which says what each type becomes; a
// [Target], which says which ops may remain; and a list of [Pattern]s. [Converter.Apply] visits
// each op once, outer ops first and definitions before their uses. A pattern asks its [Rewriter]
// for converted operands, builds new ops, and replaces the old one. It need not check errors on
// the way: if a type does not convert or an op cannot be built, the pattern has declined, and what
// it built is taken back. [Retype] is a ready pattern for ops that only change their types.
//
// Where a converted op meets one that is not, a builtin.unrealized_conversion_cast stands between
// the two types, so the IR stays valid and a later conversion can go on from there. Casts that
// undo each other are removed.
//
// With a [TypeSplitter], one value may become several or none: a pattern gets the parts of an operand
// from [Rewriter.Split], and makes a result of parts with [Rewriter.Join]. With Converter.Chain, a
// pattern may build ops that other patterns then convert.
//
// Package tospirv, in the folder below, is built on this one.
package conversion
