// i16 and ui16 are one type in a binary, and so is all that is built from them.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Int16, Linkage], []> {
  spirv.func @signless(%x: vector<2xi16>, %y: !spirv.struct<(i16)>) "None" {
    spirv.Return
  }
  spirv.func @unsigned(%x: vector<2xui16>, %y: !spirv.struct<(ui16)>) "None" {
    spirv.Return
  }
  spirv.func @signed(%x: vector<2xsi16>, %y: !spirv.array<2 x si16>, %z: !spirv.array<2 x si16, stride=4>) "None" {
    spirv.Return
  }
}
