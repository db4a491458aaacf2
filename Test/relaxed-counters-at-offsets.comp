// args: -V -R
// expect: silent
// has: 0 Offset 12\n(.*\n)*.* 1 Offset 20\n(.*\n)*.* 2 Offset 24
// upstream: refuses `no matching overloaded function` at `atomicCounterAddARB`: it lacks the extension's functions under the relaxed rules
#version 450
#extension GL_ARB_shader_atomic_counter_ops : require
layout(binding = 0, offset = 12) uniform atomic_uint;
layout(binding = 0) uniform atomic_uint first;
layout(binding = 0, offset = 20) uniform atomic_uint second, third;
void main() { atomicCounterAddARB(third, 2u); }
