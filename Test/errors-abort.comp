// args: -V --target-env vulkan1.3
// expect: error
#version 450
#extension GL_EXT_abort : require
layout(binding = 0) uniform sampler2D colours;
void main() {
  abortEXT(1);  // reports: TypeMismatch
  abortEXT("%s", "text");  // reports: NoValue
  abortEXT("%d", colours);  // reports: TypeNotStorable
  abortEXT("%d", bool[](true));  // reports: TypeNotStorable
}
