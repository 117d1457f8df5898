// Package callgraph says which ops call which. It knows calls by ir.Call, and what can be called by ir.CallableRegion.
package callgraph
