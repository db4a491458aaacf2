// args: -V
// expect: error
// why: a lone ';' came with GLSL 4.60, and a workgroup size belongs to 'in' alone
#version 450
void f() {};  // reports: NeedsVersion
const struct S { int a; };
layout(local_size_x = 32) float;  // reports: QualifierNotAllowed
void main() {}
