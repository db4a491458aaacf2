// args: -V --target-env vulkan1.3
// upstream: refuses `^'coopVecMatMul(Add)?NV' : no matching overloaded` at `coopVecMatMul(?:Add)?NV *\(` with `coopvecNV *< *(double|u?int64_t)\b`: the extension allows any numeric component
#version 460
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer Data { int n; float data[]; };
const int F = gl_ComponentTypeFloat32NV;
void main() {
  coopvecNV<float, 4> v;
  coopVecMatMulAddNV(v, coopvecNV<double, 4>(1), F, data, 0, F, data, 0, F, 4, 4, 0, false, 16);
}
