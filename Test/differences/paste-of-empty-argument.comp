// args: -V --target-env vulkan1.3
// upstream: refuses `syntax error|'##' : unexpected location` at `, *\)` with `##`: an empty argument pastes nothing; it takes the token after the call
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
#define JOIN(a, b) a##b
void main() {
  float JOIN(x, ) = 1;
  data[0] = x;
}
