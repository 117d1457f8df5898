// Package dataflow finds facts about values, on any dialect.
//
// A [Forward] analysis learns what a value may be from how it is made: a constant, a range, a sign. A [Backward] one
// learns what is wanted of a value from how it is used. Either is a type for the facts and three small functions, of
// which one says what an op does. The solver does the rest: it carries the facts along branches, into and out of
// regions, and through calls, and repeats until they hold for every run.
//
// [Liveness] tells where a value may still be used.
package dataflow
