// args: -V --target-env vulkan1.3
// expect: warning 6
// has: MemberDecorate %\d+ 0 Flat
#version 460
layout(location = 0) in Vertex {
  int id;  // reports: TakenAsFlat
};
void main() { gl_FragDepth = id; }
