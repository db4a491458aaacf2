// args: -V --target-env vulkan1.3
// upstream: accepts `^ExtentOutOfRange: an array length .* but it is -\d+$` at `\[[^]]*% *(?:-\d|gl_Min\w+Offset)`: GLSL leaves % undefined for a negative operand, and it folds here as OpSMod runs
#version 460
shared int table[7 % -8];
void main() {}
