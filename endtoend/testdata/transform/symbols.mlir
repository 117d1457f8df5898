// odsopt: --symbol-dce --strip-debuginfo --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope

// Each name that starts with dead goes.
func.func private @in_an_attribute()
func.func private @in_properties()
func.func private @in_kept_text()
func.func private @in_a_type()
func.func private @in_an_argument()
func.func private @in_an_unknown_region()
func.func private @dead_in_a_string()
func.func private @dead_in_a_location()
func.func private @dead_cycle() {
  call @dead_cycle() : () -> ()
  return
}
memref.global "private" @dead_global : memref<i32>
module @library {
  func.func nested @from_outside()
  func.func nested @dead_nested()
  func.func private @dead_twin()
}
module @dead_library attributes {sym_visibility = "private"} {
  func.func @dead_with_it() {
    return
  }
}
%0 = "t.op"() <{p = @in_properties}> ({
^bb0(%x: !t.type<@in_an_argument> loc("x")):
  "t.use"() {a = @in_an_unknown_region} : () -> ()
}) {a = [{b = @in_an_attribute}, @library::@from_outside, @undefined], t = #t.attr<@in_kept_text, "@dead_in_a_string">}
  : () -> tensor<4xf32, @in_a_type> loc(fused<@dead_in_a_location>["here"])
