// args: -V
// expect: error
// why: A location would not mend it, so none is asked for.
#version 460
invariant out vec4 gl_Position;  // reports: ReservedName
void main() {}
