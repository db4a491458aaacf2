// args: -V --target-env vulkan1.3
// upstream: accepts `^BadBinaryOperands: operator '%' does not take coopvecNV` at `%`: the extension does not list this operator
#version 460
#extension GL_NV_cooperative_vector : require
void main() {
  coopvecNV<int, 4> v;
  v = v % v;
}
