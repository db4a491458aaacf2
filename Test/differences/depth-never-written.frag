// args: -V --target-env vulkan1.3
// upstream: writes-invalid `VUID-FragDepth-FragDepth-04216` at `gl_FragDepth`: it keeps a depth that is only read, without the mode
#version 460
layout(location = 0) out float colour;
void main() { colour = gl_FragDepth; }
