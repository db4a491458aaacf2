// args: -V
// expect: silent
// why: An entry point may have each built-in only once.
// has: BuiltIn DrawIndex
// upstream: writes-invalid `duplicate input variables` at `gl_DrawIDARB`: it declares a variable for each name
#version 460
#extension GL_ARB_shader_draw_parameters : require
void main() {
  gl_Position = vec4(gl_DrawID + gl_DrawIDARB, gl_BaseVertex + gl_BaseVertexARB, gl_BaseInstance + gl_BaseInstanceARB, 1);
}
