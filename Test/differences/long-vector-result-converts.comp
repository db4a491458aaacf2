// args: -V --target-env vulkan1.3
// upstream: refuses `^'return' : cannot convert return value` at `\breturn +vector *<`: a long vector converts implicitly in a return, as it does in an initializer
#version 460
#extension GL_EXT_long_vector : require
vector<float, 8> ones() {
  return vector<int, 8>(1);
}
void main() {}
