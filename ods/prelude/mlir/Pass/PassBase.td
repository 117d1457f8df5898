// Passes. In Go a pass is a value of package pass, so odsgen passes over these.

#ifndef ODSGEN_MLIR_PASS_PASSBASE_TD
#define ODSGEN_MLIR_PASS_PASSBASE_TD

class Option<string varName, string arg, string valueType, string default, string desc, string additionalFlags = "">;
class ListOption<string varName, string arg, string valueType, string desc, string additionalFlags = ""> : Option<varName, arg, valueType, "", desc>;
class Statistic<string varName, string statName, string desc>;

class PassBase<string passArg, string base> {
  string summary = "";
  string description = "";
  code constructor = "";
  list<string> dependentDialects = [];
  list<Option> options = [];
  list<Statistic> statistics = [];
}
class Pass<string passArg, string operation = ""> : PassBase<passArg, operation>;
class InterfacePass<string passArg, string interface> : PassBase<passArg, interface>;

#endif
