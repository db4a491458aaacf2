// args: -V --target-env vulkan1.3 --aml
// expect: silent
// has: OpDecorate %\d+ Location 1\n
// upstream: writes-invalid `Members cannot be assigned a location` at `out Located`: it gives the block a location too
#version 460
out Located { layout(location = 19) vec4 member; };
out float after;
void main() {}
