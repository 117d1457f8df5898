// Package transform holds the passes that work on any dialect. They know an op only by its traits,
// effects, folds and patterns, so they serve a downstream dialect as they serve odsgen's.
package transform
