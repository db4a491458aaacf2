// args: -V --target-env vulkan1.3
// upstream: refuses `array index out of range '1'` at `(\w+) *\[ *GL_\w+ *\]` with `constant_id[^;]* (\w+) *=[\s\S]*\b$1 *\[[^]]*\b\1\b`: the macro of an extension is 1, and a pipeline can give a greater length
#version 460
layout(constant_id = 0) const int LENGTH = 1;
shared int a[LENGTH];
void main() {
  a[GL_EXT_null_initializer] = 1;
}
