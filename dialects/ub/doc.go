// Package ub is the dialect of undefined behaviour: poison values, and blocks that never run.
//
// A rewrite may replace poison by any value of its type.
package ub
