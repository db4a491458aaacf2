// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: '(precise|highp|mediump|lowp)' cannot qualify (a \w+ block|the workgroup)` at `\b(?:precise|highp|mediump|lowp)\b`: these qualify variables and members
#version 460
layout(binding = 0) precise buffer A { float a; };
layout(binding = 1) mediump uniform B { float b; };
precise in;
void main() {}
