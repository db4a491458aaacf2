// args: -V
// expect: error
#version 460
#extension GL_EXT_debug_printf : require
#extension GL_KHR_shader_subgroup_basic : require
void pick(int a, float b) {}
void pick(float a, int b) {}
void scale(vec2 v, float by) {}
void main() {
  int local = 0;
  normalise(vec2(1));  // reports: UndeclaredFunction
  local();  // reports: NotAFunction
  pick(1, 1);  // reports: AmbiguousCall
  scale(vec2(1));  // reports: NoMatchingOverload
  scale(vec2(1), true);  // reports: NoMatchingOverload
  atomicAdd(local, 1);  // reports: AtomicStorage
  debugPrintfEXT(local);  // reports: FormatString
  debugPrintfEXT("%f", mat2(1));  // reports: NotPrintable
  subgroupBarrier();  // reports: NeedsSpirv
  local = 1 + scale(vec2(1), 1.0);  // reports: NoValue
}
