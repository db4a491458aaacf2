// args: -V --target-env vulkan1.2
// expect: error
// why: A result takes no const. nonuniformEXT goes with no storage qualifier but in. An empty declaration has the rules of a full one.
#version 460
#extension GL_EXT_nonuniform_qualifier : require
const float one() { return 1; }  // reports: QualifierNotAllowed
nonuniformEXT shared int counter;  // reports: QualifierNotAllowed
layout(binding = 0) nonuniformEXT uniform sampler2D picture;  // reports: QualifierNotAllowed
nonuniformEXT const int kFirst = 0;  // reports: QualifierNotAllowed
coherent float;  // reports: QualifierNotAllowed
readonly struct Pair { int a, b; };  // reports: QualifierNotAllowed

nonuniformEXT int slot;
mediump nonuniformEXT int next(const in nonuniformEXT int index) { return index + 1; }
void main() {}
