!node = !spirv.struct<Node, (!spirv.ptr<!spirv.struct<Node>, PhysicalStorageBuffer> [0], i32 [8]), Block>
!owner = !spirv.struct<Owner, (!spirv.ptr<!spirv.struct<Pet, (!spirv.ptr<!spirv.struct<Owner>, PhysicalStorageBuffer> [0])>, PhysicalStorageBuffer> [0])>
!pet = !spirv.struct<Pet, (!spirv.ptr<!spirv.struct<Owner, (!spirv.ptr<!spirv.struct<Pet>, PhysicalStorageBuffer> [0])>, PhysicalStorageBuffer> [0])>
spirv.module PhysicalStorageBuffer64 Vulkan requires #spirv.vce<v1.5, [Shader, Linkage, PhysicalStorageBufferAddresses, VulkanMemoryModel], []> {
  spirv.func @next(%p: !spirv.ptr<!node, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>, spirv.relaxed_precision})
      -> !spirv.ptr<!node, PhysicalStorageBuffer> "None" {
    %zero = spirv.Constant 0 : i32
    %link = spirv.AccessChain %p[%zero] : !spirv.ptr<!node, PhysicalStorageBuffer>, i32 -> !spirv.ptr<!spirv.ptr<!node, PhysicalStorageBuffer>, PhysicalStorageBuffer>
    %next = "spirv.Load"(%link) <{memory_access = #spirv.memory_access<Aligned|MakePointerVisible|NonPrivatePointer>, alignment = 8 : i32}> {visible_scope = #spirv.scope<Workgroup>}
        : (!spirv.ptr<!spirv.ptr<!node, PhysicalStorageBuffer>, PhysicalStorageBuffer>) -> !spirv.ptr<!node, PhysicalStorageBuffer>
    spirv.ReturnValue %next : !spirv.ptr<!node, PhysicalStorageBuffer>
  }
  spirv.func @pet_of(%p: !spirv.ptr<!owner, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Aliased>}) -> !spirv.ptr<!pet, PhysicalStorageBuffer> "None" {
    %zero = spirv.Constant 0 : i32
    %link = spirv.AccessChain %p[%zero] : !spirv.ptr<!owner, PhysicalStorageBuffer>, i32 -> !spirv.ptr<!spirv.ptr<!pet, PhysicalStorageBuffer>, PhysicalStorageBuffer>
    %pet = spirv.Load "PhysicalStorageBuffer" %link ["Aligned", 8] : !spirv.ptr<!pet, PhysicalStorageBuffer>
    spirv.ReturnValue %pet : !spirv.ptr<!pet, PhysicalStorageBuffer>
  }
  spirv.func @copy(%to: !spirv.ptr<f32, Function>, %from: !spirv.ptr<f32, Function>) "None" {
    spirv.CopyMemory "Function" %to, "Function" %from, ["Aligned", 4] : f32
    spirv.FunctionCall @imported(%to) : (!spirv.ptr<f32, Function>) -> ()
    spirv.Return
  }
  spirv.func @imported(%p: !spirv.ptr<f32, Function>) "None" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "outside", linkage_type = <Import>>
  }
}
