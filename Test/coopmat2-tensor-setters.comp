// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCapability TensorAddressingNV
// has: OpCapability CooperativeMatrixTensorAddressingNV
// has: OpTensorLayoutSetDimensionNV %\d+( %\d+){4}$
// has: OpTensorLayoutSetStrideNV %\d+( %\d+){4}$
// has: OpTensorLayoutSliceNV %\d+( %\d+){7}$
// has: OpTensorLayoutSetClampValueNV %\d+( %\d+){2}$
// has: OpTypeTensorViewNV( %\d+){5}$
// has: OpTensorViewSetDimensionNV %\d+( %\d+){4}$
// has: OpTensorViewSetStrideNV %\d+( %\d+){4}$
// has: OpTensorViewSetClipNV %\d+( %\d+){5}$
// has: OpCooperativeMatrixLoadTensorNV .* None$
// has: OpCooperativeMatrixStoreTensorNV .* TensorView %\d+$
// lacks: BlockLoadsNV|ReductionsNV|PerElementOperationsNV
// why: Each setter takes one operand for each dimension, and a slice two.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
  tensorLayoutNV<3, gl_CooperativeMatrixClampModeConstantNV> t =
      createTensorLayoutNV(3, gl_CooperativeMatrixClampModeConstantNV);
  t = setTensorLayoutDimensionNV(t, 2, 64, 64);
  t = setTensorLayoutStrideNV(t, 4096, 64, 1);
  t = setTensorLayoutClampValueNV(t, 0);
  tensorViewNV<3, true, 0, 2, 1> v = createTensorViewNV(3, true, 0, 2, 1);
  v = setTensorViewDimensionsNV(v, 1, 16, 16);
  v = setTensorViewStrideNV(v, 256, 16, 1);
  v = setTensorViewClipNV(v, 0, 16, 0, 8);
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatLoadTensorNV(m, data, 0, sliceTensorLayoutNV(t, 1, 1, 0, 16, 0, 16));
  coopMatStoreTensorNV(m, data, 0, t, v);
}
