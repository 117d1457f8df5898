// Package passes lists every pass of odsgen, for a tool to offer.
//
// Importing it links in every dialect and lowering. A compiler that needs only some passes takes
// them from their own packages, such as ir/transform.
package passes
