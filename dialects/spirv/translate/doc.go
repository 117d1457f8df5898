// Package translate is the driver behind odstranslate: it converts between IR text and SPIR-V binaries.
// A downstream tool is a main function that lists its dialects and calls Main.
package translate
