// args: -V --target-env vulkan1.3 --aml
// expect: silent
// has: Location 4
// upstream: writes-invalid `conflicting (in|out)put location` at `location = 1`: it numbers from zero, whatever is taken
#version 460
out vec4 pair[2];
layout(location = 1) out vec4 given;
in dvec4 wide;
in float last;
out float after;
void main() { after = last; }
