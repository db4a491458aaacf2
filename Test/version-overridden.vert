// args: -V --glsl-version 450
// expect: valid
// has: OpSource GLSL 450
#version 130
void main() {}
