// Package cf is the dialect of branches between the blocks of a region. A branch passes values to
// the arguments of the block that it goes to; every branch is an ir.Branch.
package cf
