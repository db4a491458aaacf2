// args: -V --target-env vulkan1.2
// expect: silent
// has: OpKill
#version 460
layout(location = 0) in float fade;
void drop() { discard; }
void main() { for (int i = 0; i < 2; drop()) if (fade < i++) return; }
