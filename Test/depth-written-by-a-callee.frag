// args: -V --target-env vulkan1.3
// expect: silent
// has: DepthReplacing
// has: StencilRefReplacingEXT
// why: An out argument and an increment are writes too.
#version 460
#extension GL_ARB_shader_stencil_export : require
void halve(out float depth) { depth = 0.5; }
void main() {
  halve(gl_FragDepth);
  gl_FragStencilRefARB++;
}
