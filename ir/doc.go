// Package ir is the runtime of every compiler built with odsgen. It knows no dialect.
//
// # The model
//
// An [Op] takes operands and gives results, each a [Value] with a [Type]. It carries constant data as
// attributes ([Attribute]) and may hold regions. A [Region] is a list of blocks, and a [Block] is a list
// of ops. A function is an op, and so is the module around it.
//
// Types and attributes are immutable and interned, so they compare with == and need no context. Types
// are made by the functions that end in Of ([MemRefOf]), and attributes by those that start with New ([NewInt]).
//
// A generated type such as memref.CastOp is a [View]: one pointer to an Op, with typed accessors.
// [As] turns an op into a view or an interface, [All] finds each one in a tree, and [Op.View] serves
// a type switch.
//
// # Building and changing
//
// Generated builders take a [Builder], which holds the insertion point and records the first mistake,
// so a run of calls needs one check of [Builder.Err]. A [Pattern] makes its changes through a Builder
// too, so that the driver in package rewrite hears of them. [Context.Verify] checks the outcome.
//
// # Text
//
// [Context.Parse] reads and verifies MLIR's text form, and [Print] writes it. A mistake is an [Error]
// with a [Location]; [Report] shows it with its source line. Hand-written syntax uses the methods of
// [Parser] and [Printer].
//
// # Goroutines
//
// Any number of goroutines may share a Context, make types and attributes, and read the same IR.
// They may change IR only inside different ops that are isolated from above, such as functions.
//
// # Names for generated code
//
// Hand-written code seldom needs the tables ([OpDef], [OpInfo], [EnumDef]), [Draft], [Syntax], [Intern],
// [List], or the methods of Op that count declared slots and groups ([Op.Slot], [Op.OperandsIn]).
package ir
