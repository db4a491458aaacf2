// args: -V
// draw: dual-source
// changed by: -Dabgr=rgba
#version 460
#ifdef FRAGMENT
layout(location = 1) in vec4 tint;
layout(location = 0, index = 1) out vec4 kept;
layout(location = 0, index = 0) out vec4 added;
void main() {
  added = tint / 2;
  kept = tint.abgr;
}
#endif
