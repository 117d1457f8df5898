// The kinds of trait.

#ifndef ODSGEN_MLIR_IR_TRAITS_TD
#define ODSGEN_MLIR_IR_TRAITS_TD

include "mlir/IR/Constraints.td"

class Trait;
class TraitList<list<Trait> props> : Trait { list<Trait> traits = props; }

// A trait known by its name.
class NativeTrait<string name, string entityType, code extraClassDeclaration = "", code extraClassDefinition = ""> : Trait {
  string trait = name;
  string cppNamespace = "::mlir::" # entityType # "Trait";
  code extraConcreteClassDeclaration = extraClassDeclaration;
  code extraConcreteClassDefinition = extraClassDefinition;
}

class ParamNativeTrait<string prop, string params, string entityType>
    : NativeTrait<prop # "<" # params # ">::Impl", entityType>;

class GenInternalTrait<string prop, string entityType> : Trait {
  string trait = "::mlir::" # entityType # "Trait::" # prop;
}

class PredTrait<string descr, Pred pred> : Trait {
  string summary = descr;
  Pred predicate = pred;
}

#endif
