// Package defs holds the definitions of odsgen's dialects. A .td file anywhere can include one
// of them as "odsgen/<dialect>/<file>"; each dialect's Ops.td includes all of its others.
package defs
