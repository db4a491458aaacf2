// args: -V --target-env vulkan1.3
// upstream: accepts `^(QualifierNotAllowed: '\w+' cannot qualify a global variable$|ReservedName: 'gl_(Layer|SampleMask)')` at `layout *\([^)]*\) *int +gl_(?:Layer|SampleMask)\b`: a redeclaration keeps the storage qualifier of the built-in variable
#version 460
#extension GL_NV_viewport_array2 : require
layout(viewport_relative) int gl_Layer;
void main() {}
