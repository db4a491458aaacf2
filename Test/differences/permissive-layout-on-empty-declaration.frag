// args: -V --target-env vulkan1.3 -fpermissive
// upstream: refuses `can only apply to input layout` at `layout *\( *(?:full_quads|quad_derivatives) *\) *(?!in\b)\w+ *;`: -fpermissive ignores any layout on an empty declaration, and upstream only some
#version 460
#extension GL_EXT_shader_quad_control : require
layout(full_quads) ivec2;
void main() {}
