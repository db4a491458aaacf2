// args: -V -e gemm
// expect: valid
// has: OpEntryPoint GLCompute %\d+ "gemm"
// has: OpSource GLSL 460$
// has: OpMemberName %\d+ 0 "count"
// lacks: OpLine|OpString
// why: Without -g a module has names, but neither lines nor the source.
#version 460
layout(binding = 0) buffer Data { uint count; };
void main() { count = 1u; }
