// args: -V --aml
// expect: silent
// why: Only a built-in does without a location.
// has: Location 2
// lacks: Location 3
// upstream: writes-invalid `must be decorated with a location` at `spirv_decorate\(13\) in`: it takes any decorated variable for a built-in
#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(11, 16) in vec2 inPoint;
in Block { spirv_decorate(13) vec4 linear; vec4 corrected; };
spirv_decorate(13) in vec4 alone;
out vec4 colour;
void main() { colour = inPoint.x > 0.5 ? linear + corrected : alone; }
