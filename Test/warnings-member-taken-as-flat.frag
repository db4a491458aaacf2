// args: -V --target-env vulkan1.3
// expect: warning 6
// has: MemberDecorate %\d+ 0 Flat
#version 460
layout(location = 0) in Vertex {
  int id;  // reports: TakenAsFlat
};
void main() { gl_FragDepth = id; }
// upstream: interface `Input Location 0( Flat)?: block with Int` at `in \w+ \{\s*int`: Vulkan needs Flat on an integer member, which upstream leaves out
