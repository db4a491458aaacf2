// args: -V --target-env vulkan1.3
// upstream: accepts `^BadStandardPragma` at `STDGL +invariant\b`: it ignores what stands in place of the parentheses
#version 460
#pragma STDGL invariant(all]
void main() {}
