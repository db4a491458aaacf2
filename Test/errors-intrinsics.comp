// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_EXT_spirv_intrinsics : require
layout(constant_id = 0) const int N = 2;
spirv_decorate(44, N) float aligned;  // reports: SpecializedTooLate
spirv_decorate_string(5635, 1) float named;  // reports: TypeMismatch
spirv_type(capabilities = [9]) nameless;  // reports: InstructionWithoutId
struct Holder { spirv_decorate_id(46, N) int member; };  // reports: QualifierNotAllowed
shared spirv_type(id = 4472) query;  // reports: TypeNotStorable
void touch(spirv_by_reference int n) {}
void main() {
  spirv_execution_mode(4459, 32);  // reports: LocalExecutionMode
  int list[2];
  touch(list[0]);  // reports: NeedsWholeVariable
}
