// args: -V --target-env vulkan1.3 --aml
// upstream: writes-invalid `conflicting (in|out)put location` at `(?m)^ *(in|out) `: with --aml it numbers from zero, whatever is taken
#version 460
in vec4 first;
layout(location = 0) in vec4 given;
void main() {}
