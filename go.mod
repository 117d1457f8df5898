module github.com/odsgen/odsgen

go 1.26.0

require (
	github.com/agnivade/levenshtein v1.2.2
	github.com/antlr4-go/antlr/v4 v4.13.1
	golang.org/x/term v0.49.0
	golang.org/x/text v0.45.0
)

require (
	golang.org/x/exp v0.0.0-20240506185415-9bf2ced13842 // indirect
	golang.org/x/sys v0.51.0 // indirect
)
