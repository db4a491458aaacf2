// args: -V --target-env vulkan1.3
// upstream: accepts `^NeedsExtension: 'unpackUint2x32'` at `unpackUint2x32 *\(` with `#extension +GL_ARB_shader_ballot\b`: the function belongs to the extensions for 64-bit integers, and it asks for none
#version 460
#extension GL_ARB_shader_ballot : require
layout(binding = 0) buffer Data { uvec2 mask; };
void main() { mask = unpackUint2x32(ballotARB(true)); }
