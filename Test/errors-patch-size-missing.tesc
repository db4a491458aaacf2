// args: -V
// expect: error
// says: gets its length from a layout
#version 460
layout(location = 0) out vec4 tint[];
void main() {
  tint[gl_InvocationID] = vec4(gl_out.length());  // reports: VertexCountUnknown
  gl_out[gl_InvocationID].gl_Position = vec4(0);
}
