// Package pred is the vocabulary of constraints: what GoPred text and translated C++ predicates call.
// Every function takes any type or attribute, nil included, and gives a harmless answer for one
// of the wrong kind, so the parts of a predicate may be tested in any order.
package pred
