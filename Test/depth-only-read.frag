// args: -V --target-env vulkan1.3
// expect: valid
// lacks: Replacing|BuiltIn Frag(Depth|StencilRef)
// why: Only a write replaces the fragment's depth or stencil reference. With the mode and no write, it would be undefined.
// upstream: writes-invalid `VUID-FragDepth-FragDepth-04216` at `gl_FragDepth`: it keeps the built-in without the mode
#version 460
#extension GL_ARB_shader_stencil_export : require
layout(location = 0) out vec2 colour;
void main() { colour = vec2(gl_FragDepth, gl_FragStencilRefARB); }
