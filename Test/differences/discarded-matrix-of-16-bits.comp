// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Using a 16-bit integer type requires the Int16 capability` at `(?m)^ *coopmat *< *u?int16_t\b[^>]*> *\([^;]*\) *;`: it declares no capability for a component type that only a discarded conversion has
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> sum;
void main() {
  coopmat<uint16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(sum);
}
