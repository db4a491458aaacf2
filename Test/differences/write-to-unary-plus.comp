// args: -V --target-env vulkan1.3
// upstream: accepts `^NotWritable: cannot write to '\+` at `\+ *\w`: the result of unary plus is no l-value
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  +data[0] = 1;
}
