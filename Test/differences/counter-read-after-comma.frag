// args: -V -R --amb
// upstream: memory `^only ours: OpLoad of .*: Coherent Volatile$` at `\) *, *atomicCounter *\( *\w+ *\) *;`: a counter is volatile, so its read counts even if the value is discarded
#version 460
layout(binding = 0) uniform atomic_uint drawn;
layout(binding = 1) uniform atomic_uint first;
void main() { atomicCounterIncrement(drawn), atomicCounter(first); }
