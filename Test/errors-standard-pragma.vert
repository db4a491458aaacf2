// args: -V --target-env vulkan1.3
// expect: error
#version 460
#pragma STDGL invariant(  // reports: BadStandardPragma
#pragma STDGL later(on)  // reports: BadStandardPragma
void main() {}
