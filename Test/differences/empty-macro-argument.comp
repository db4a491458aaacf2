// args: -V --target-env vulkan1.3
// upstream: refuses `Too few args in Macro` at `\b(?!main)(\w+) *\( *\)` with `#define +$1\( *\w+ *\)`: an argument may be empty, as in C++
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
#define ONE(x) 1
void main() {
  n = ONE();
}
