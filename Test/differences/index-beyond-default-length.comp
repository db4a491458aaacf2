// args: -V --target-env vulkan1.3
// upstream: refuses `array index out of range` at `(\w+) *\[ *\d+u? *\]` with `constant_id[^;]* (\w+) *=[\s\S]*\b$1 *\[[^]]*\b\1\b`: a pipeline can give a greater length
#version 460
layout(constant_id = 0) const int LENGTH = 2;
shared int a[LENGTH];
void main() {
  a[2] = 1;
}
