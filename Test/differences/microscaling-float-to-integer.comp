// args: -V --target-env vulkan1.3
// upstream: writes-invalid `OpConvertFToU-12465` at `\bfloatu?e(?:8m0|2m1|2m3|3m2)_t\b`: Vulkan forbids a direct conversion from a microscaling float to an integer
#version 460
#extension GL_EXT_float_ue8m0 : require
layout(binding = 0) buffer Data { int n; float data[]; };
layout(binding = 1) buffer B { floatue8m0_t scale; };
void main() {
  n = int(scale);
}
