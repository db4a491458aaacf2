// args: -V --target-env vulkan1.3
// upstream: refuses `^'atomicStore' : ambiguous best function` at `atomicStore *\(`: the memory argument alone decides the overload
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
shared uint flag;
void main() {
  atomicStore(flag, 3, gl_ScopeWorkgroup, 0, 0);
}
