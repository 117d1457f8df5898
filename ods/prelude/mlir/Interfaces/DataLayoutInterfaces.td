// Sizes and alignments of types. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_DATALAYOUTINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_DATALAYOUTINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["DLTIQueryInterface", "DataLayoutEntryInterface", "DataLayoutSpecInterface",
                "TargetDeviceSpecInterface", "TargetSystemSpecInterface"] in
  def name : AttrInterface<name>;
def DataLayoutOpInterface : OpInterface<"DataLayoutOpInterface"> { let cppNamespace = "::mlir"; }
def DataLayoutTypeInterface : TypeInterface<"DataLayoutTypeInterface"> { let cppNamespace = "::mlir"; }

#endif
