// args: -V --target-env vulkan1.3
// upstream: refuses `^'##' : not supported for these tokens` at `\b(?!main)(\w+) *\(` with `\A(?=[\s\S]*##)[\s\S]*#define +$1\(`: two numbers, or a number and a suffix, paste to one token
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
#define JOIN(a, b) a##b
void main() {
  n = JOIN(1, 2);
}
