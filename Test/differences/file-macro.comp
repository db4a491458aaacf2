// args: -V --target-env vulkan1.3
// upstream: refuses `filename-based __FILE__` at `\b__FILE__\b`: without the extension it is a number, also in a named source
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  n = __FILE__;
}
