// args: -V
// expect: valid
// has: OpMemoryModel Logical GLSL450
// has: Decorate .* Coherent
// has: Decorate .* Volatile
// has: Decorate .* NonWritable
// has: Decorate .* NonReadable
// has: Decorate .* Restrict
// has: (?s)(%\d+) = OpConstant %\d+ 264$.*OpControlBarrier (\S+) \2 \1$
// lacks: MakePointer|NonPrivate
// why: Without the Vulkan memory model qualifiers are decorations. barrier() is AcquireRelease | WorkgroupMemory.
#version 460
layout(binding = 0) coherent buffer A { uint a; };
layout(binding = 1) volatile buffer B { uint b; };
layout(binding = 2) readonly buffer C { uint c; };
layout(binding = 3) restrict writeonly buffer D { uint d; };
void main() {
  a = b;
  barrier();
  d = c;
}
