// A rewrite may replace poison by any value of its type.
package ub
