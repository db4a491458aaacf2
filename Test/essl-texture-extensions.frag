#version 310 es
// args: -V
// expect: silent
// has: BuiltIn FragDepth
// has: DepthReplacing
// why: Vulkan has none of the functions of the first two. An external sampler is lowp by default.
#extension GL_EXT_shader_texture_lod : require
#extension GL_EXT_shadow_samplers : require
#extension GL_OES_EGL_image_external_essl3 : require
#extension GL_EXT_frag_depth : require
layout(binding = 0) uniform samplerExternalOES camera;
void main() { gl_FragDepthEXT = 0.5; }
