// args: -V --target-env vulkan1.3
// upstream: accepts `^ExplicitInputRead` at `(?:^|[=(,]) *\( *(\w+) *,` with `__explicitInterpAMD[^;]*\b$1\b`: only interpolateAtVertexAMD reads such an input, and a comma evaluates its operands
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) __explicitInterpAMD in vec2 corner;
layout(location = 0) out int value;
void main() { value = (corner, 2); }
