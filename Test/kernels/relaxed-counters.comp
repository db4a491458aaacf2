// args: -V --target-env vulkan1.3 -R --sdub Inputs 0 2
// run: input=u32 in_bytes=64 out_bytes=80 groups=1
// sha256: 4b2aacdb4fc48c6336ad3ad7475392383b7a81c72ca86cd1f0f77332e51b23d1
//
// Each function of atomic counters, with what it returns and what it leaves. The input is a loose uniform.
// upstream: memory `^only upstream: OpAtomicISub` at `atomicCounterSubtract`: we add the negated value
#version 460
uniform uvec4 given;
layout(binding = 1) uniform atomic_uint counters[10];
layout(binding = 1) uniform atomic_uint returned[10];

void main() {
  atomicCounterExchange(counters[0], given.x);
  for (int i = 1; i < 10; ++i) atomicCounterExchange(counters[i], atomicCounter(counters[0]));
  atomicCounterExchange(returned[0], atomicCounterIncrement(counters[0]));
  atomicCounterExchange(returned[1], atomicCounterDecrement(counters[1]));
  atomicCounterExchange(returned[2], atomicCounterAdd(counters[2], given.y));
  atomicCounterExchange(returned[3], atomicCounterSubtract(counters[3], given.y));
  atomicCounterExchange(returned[4], atomicCounterMin(counters[4], given.z));
  atomicCounterExchange(returned[5], atomicCounterMax(counters[5], given.z));
  atomicCounterExchange(returned[6], atomicCounterAnd(counters[6], given.w));
  atomicCounterExchange(returned[7], atomicCounterOr(counters[7], given.w));
  atomicCounterExchange(returned[8], atomicCounterXor(counters[8], given.w));
  atomicCounterExchange(returned[9], atomicCounterCompSwap(counters[9], given.x, given.y));
}
