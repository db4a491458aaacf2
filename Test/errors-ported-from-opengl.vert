// args: -V
// expect: error
// says: the function is called 'texture'
// says: by redeclaring it
#version 460
layout(binding = 0) uniform sampler2D heights;
out gl_PerVertex { vec4 gl_Position; } vertex;  // reports: BadRedeclaration
void main() {
  vertex.gl_Position = texture2D(heights, vec2(0));  // reports: BadConstructorArgument
  for (int i = 0; i < 2; ++i) gl_ClipDistance[i] = 0;  // reports: UnsizedArrayIndex
}
