package passdef

// ToolFlags are the flags of an opt tool, which no pass can have. A test holds the list to the tool.
var ToolFlags = []string{
	"allow-stubs", "allow-unregistered-dialect", "dump-pass-pipeline", "explain-patterns", "h", "help", "list-passes",
	"mlir-disable-threading", "mlir-pass-pipeline-crash-reproducer", "mlir-pass-statistics",
	"mlir-pass-statistics-display", "run-reproducer", "trace-patterns",
	"mlir-print-debuginfo", "mlir-print-ir-after", "mlir-print-ir-after-all",
	"mlir-print-ir-after-change", "mlir-print-ir-after-failure", "mlir-print-ir-before", "mlir-print-ir-before-all",
	"mlir-print-local-scope", "mlir-print-op-generic", "mlir-timing", "no-implicit-module", "o", "output-split-marker",
	"p", "pass-pipeline", "show-dialects", "split-input-file", "strict-mlir", "verify-diagnostics", "verify-each",
	"verify-roundtrip", "version",
	"check-results", "check-results-inputs", "check-results-seed", "check-results-steps",
}
