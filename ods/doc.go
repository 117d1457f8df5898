// Package ods turns TableGen records into a resolved, checked model of dialects.
//
// Every mistake in a definition is found here, and every Go name is chosen here, so a generator
// only writes the model out. Where a definition holds C++, the model holds Go, as a [Code]:
// translated through a table of known names, or else a call to a named [Hook].
//
// [Load] is the way in. It returns each [Dialect], with its ops, types, attributes and enums.
package ods
