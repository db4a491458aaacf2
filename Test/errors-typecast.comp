// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_NV_explicit_typecast : require
struct Box { int value; };
void main() {
  Box box = (Box)1;  // reports: BadCastType
  (int)box.value = 2;  // reports: NotWritable
}
