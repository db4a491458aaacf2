// args: -V -R --sacb Counters 1
// expect: silent
// has: Name %\d+ "Counters_3"
#version 460
layout(binding = 1, offset = 4) uniform atomic_uint drawn;
layout(binding = 1) uniform atomic_uint by_layer[2];
layout(binding = 1, offset = 0) uniform atomic_uint first;
layout(binding = 3) uniform atomic_uint other;
layout(location = 0) out uint result;
void main() {
  result = atomicCounterIncrement(drawn) + atomicCounterDecrement(by_layer[gl_SampleID]) + atomicCounter(first);
  memoryBarrierAtomicCounter();
  result += atomicCounterCompSwap(other, 1u, 2u);
}
