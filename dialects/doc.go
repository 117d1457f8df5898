// Each folder below holds one of them: its ops, types and attributes, generated from the definitions
// in defs, beside hand-written verifiers and folds. Import only those that you need, since All links in every one.
package dialects
