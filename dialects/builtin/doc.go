// A module holds symbols, such as functions. The builtin types and attributes are in package ir.
package builtin
