// An op folds only if its result is the same for indices of 32 bits and of 64.
package index
