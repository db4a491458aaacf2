// args: -V --target-env vulkan1.3
// upstream: interface `^only upstream: Output BuiltIn Frag(Depth|StencilRefEXT)\b` at `\bgl_Frag(Depth|StencilRef)\w* *[^= \w]`: one that is never written is no output, since it replaces nothing
#version 460
#extension GL_ARB_shader_stencil_export : require
layout(location = 0) out int colour;
void main() { colour = gl_FragStencilRefARB; }
