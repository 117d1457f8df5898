// A dialect: a name, and the hooks that it asks for.

#ifndef ODSGEN_MLIR_IR_DIALECTBASE_TD
#define ODSGEN_MLIR_IR_DIALECTBASE_TD

include "mlir/IR/Utils.td"

class Dialect {
  string name = ?;
  string summary = ?;
  string description = ?;

  // The import path of the dialect's Go package, if another module has generated it already.
  string goPackage = "";

  bit hasConstantMaterializer = 0;
  bit hasOperationAttrVerify = 0;
  bit hasRegionArgAttrVerify = 0;
  bit hasRegionResultAttrVerify = 0;

  // An enum or interface in this namespace belongs to the dialect.
  string cppNamespace = name;

  // These matter only to C++.
  list<string> dependentDialects = [];
  dag discardableAttrs = (ins);
  code extraClassDeclaration = "";
  bit hasCanonicalizer = 0;
  bit hasNonDefaultDestructor = 0;
  bit hasOperationInterfaceFallback = 0;
  bit isExtensible = 0;
  bit useDefaultAttributePrinterParser = 0;
  bit useDefaultTypePrinterParser = 0;
  bit usePropertiesForAttributes = 1;
}

#endif
