// args: -V --target-env vulkan1.3
// expect: error
#version 450
#extension GL_EXT_split_barrier : require
#extension GL_KHR_memory_scope_semantics : require
const int kScope = gl_ScopeWorkgroup;
void main() {
  controlBarrierArrive(kScope, kScope, gl_StorageSemanticsShared, gl_SemanticsAcquire);  // reports: BadSemantics
  controlBarrierWait(kScope, kScope, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);  // reports: BadSemantics
  controlBarrierWait(kScope, kScope, gl_StorageSemanticsShared, gl_SemanticsRelaxed);  // reports: BadSemantics
  controlBarrierArrive(gl_ScopeDevice, kScope, gl_StorageSemanticsShared, gl_SemanticsRelease);  // reports: BadScope
}
