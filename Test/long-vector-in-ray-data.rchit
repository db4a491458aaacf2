// args: -V --target-env vulkan1.2
// expect: error 7
// upstream: accepts-invalid `^TypeNotStorable` at `vector<float, [56]>`: VUID-StandaloneSpirv-Type-12297 keeps long vectors out of ray data
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_long_vector : require
layout(location = 0) rayPayloadInEXT vector<float, 5> spectrum;  // reports: TypeNotStorable
hitAttributeEXT Hit { vector<float, 6> weights[2]; };  // reports: TypeNotStorable
layout(shaderRecordEXT) buffer Record { vector<float, 7> tint; };
void main() { spectrum[0] = tint[6]; }
