// args: -V --sbb 4294967295 --rsb comp Last 1 2
// expect: error
// upstream: accepts `^BindingOverflow` at `binding = 1`: upstream lets the sum wrap around
#version 460
layout(binding = 0) buffer Last { int a; };  // reports: NotARegister
layout(binding = 1) buffer Beyond { int b; };  // reports: BindingOverflow
void main() { a = b; }
