// Package flow describes how control and values pass through an op with regions, given its [ir.RegionBranch].
//
// Control follows edges: from the op or a terminator, to a region or out of the op. [Choice] and [Loop] make the
// edges of the usual kinds of op, and [Edges] reads those of any.
//
// Values follow channels. A channel joins the operands that send a value (its sources) to the results and block
// arguments that receive it (its targets). In
//
//	%r = scf.for ... iter_args(%a = %x) { ... scf.yield %y }
//
// there is one channel, from %x and %y to %a and %r. At run time, a target holds a value that one of its channel's
// sources has sent. [Patterns] simplifies any op on that ground, and [Remove] takes channels away.
package flow
