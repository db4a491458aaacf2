// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Target of NonWritable decoration is invalid` at `push_constant[^{]*\breadonly\b`: push constants take no such decoration
#version 460
layout(push_constant) readonly uniform Push { float x; };
void main() {}
