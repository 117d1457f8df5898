// Options that passes share. odsgen passes over them.

#ifndef ODSGEN_MLIR_REWRITE_PASSUTIL_TD
#define ODSGEN_MLIR_REWRITE_PASSUTIL_TD

include "mlir/Pass/PassBase.td"

def RewritePassUtils { list<Option> options = []; }

#endif
