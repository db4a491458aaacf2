// args: -V
// expect: error 8
// upstream: accepts `^CopiedRayState` at `(?<![\w>\])] |[\w>\])])\(.*,`: an opaque variable is no operand, even where a comma discards it
#version 460
#extension GL_EXT_ray_query : require
void main() {
  rayQueryEXT query;
  (query, 1);  // reports: CopiedRayState
}
