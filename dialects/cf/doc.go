// A branch passes values to the arguments of the block that it goes to. Every branch is an ir.Branch.
package cf
