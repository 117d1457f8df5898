package defs

import "embed"

// Files has a folder for each dialect.
//
//go:embed */*.td
var Files embed.FS
