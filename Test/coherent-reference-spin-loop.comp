// args: -V --target-env vulkan1.3 -O
// expect: valid
// has: OpLoad .*Volatile\|Aligned\|MakePointerVisible\|NonPrivatePointer.*\n.*\n.*OpLoopMerge
// has: OpLoad .* Aligned\|NonPrivatePointer 4
// why: The optimiser must leave the load in the loop, with its operands.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_KHR_memory_scope_semantics : require
layout(buffer_reference) buffer Mailbox { uint is_full; uint letter; };
layout(push_constant) uniform Arguments { Mailbox box; };
layout(binding = 0) buffer Out { uint result; };
void main() {
  volatile coherent Mailbox flag = box;
  nonprivate Mailbox content = box;
  while (flag.is_full == 0) {}
  result = content.letter;
}
