#version 310 es
// args: -V --target-env vulkan1.3
// expect: error
layout(early_fragment_tests) in;
void main() {
  gl_FragDepth = 0.0;  // reports: DepthAfterEarlyTests
}
