// args: -V -fpermissive --aml
// expect: warning 6
// has: NoContraction
#version 460
layout(location = 0) in vec4 rest;
precise out Skin { vec4 position; } skin;  // reports: QualifierNotAllowed
out float weights[];
flat out float weights[2];  // reports: RedeclaredElsewhere
void main() { skin.position = rest * rest.w + rest; }
