// args: -V --target-env vulkan1.1
// expect: silent
// has: OpCapability Float16
// has: OpCapability Int16
// lacks: OpCapability Float64
// why: AMD's 16-bit types have literals, matrices, functions and implicit conversions, and go to 32 bits before 64.
#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_int16 : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { f16mat2 m; f16vec2 h; int16_t s; uint16_t u; uint bits; float f; };
float pick(float x) { return x; }
float pick(double x) { return 0.0; }
void main() {
  h = m * h + 0.5hf;
  u = s + 3us;
  h.x = s;
  bits = packFloat2x16(h) + float16BitsToUint16(h.y);
  f = pick(h.x) * h.y;
}
