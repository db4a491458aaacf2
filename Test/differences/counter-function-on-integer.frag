// args: -V -R --amb
// upstream: accepts `^CounterArguments: '\w+' takes an atomic_uint` at `\batomicCounter *\( *(\w+) *\)` with `\buint +$1\b`: GLSL has this function for counters only; it makes every counter a uint first
#version 460
layout(location = 0) out uint result;
void main() { result = atomicCounter(result); }
