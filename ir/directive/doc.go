// Package directive is the custom syntax that belongs to no dialect: the custom<...> directives
// that any definition may use, and the signature of a function.
package directive
