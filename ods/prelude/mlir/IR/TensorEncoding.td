// Attributes that encode a tensor. odsgen accepts the name, and generates nothing for it.

#ifndef ODSGEN_MLIR_IR_TENSORENCODING_TD
#define ODSGEN_MLIR_IR_TENSORENCODING_TD

include "mlir/IR/OpBase.td"

def VerifiableTensorEncoding : AttrInterface<"VerifiableTensorEncoding"> { let cppNamespace = "::mlir"; }

#endif
