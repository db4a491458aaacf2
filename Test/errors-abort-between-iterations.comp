// args: -V --target-env vulkan1.3
// expect: error
// upstream: accepts-invalid `^EndBetweenIterations` at `abortEXT\(`: its loop has no back edge
#version 450
#extension GL_EXT_abort : require
void main() {
  for (int i = 0; i < 2; abortEXT("step")) {}  // reports: EndBetweenIterations
}
