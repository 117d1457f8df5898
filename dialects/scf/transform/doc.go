// Package transform holds the pass that turns the ops of scf into blocks and branches.
package transform
