// args: -V --sep start -e shade
// expect: silent
// has: EntryPoint Fragment %\d+ "shade"
// has: OpConstant %\d+ 2
// upstream: refuses `Source entry point must be "main"` at `void start`: it logs this error, though its command goes on to write the module
#version 460
layout(location = 0) out vec4 result;
void main() { result = vec4(1); }
void start() { result = vec4(2); }
