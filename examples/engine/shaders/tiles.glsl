#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

// The engine sets these from what the device offers.
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint M = 16;
layout(constant_id = 2) const uint N = 16;
layout(constant_id = 3) const uint K = 16;

#define TileA coopmat<float16_t, gl_ScopeSubgroup, M, K, gl_MatrixUseA>
#define TileB coopmat<float16_t, gl_ScopeSubgroup, K, N, gl_MatrixUseB>
#define TileC coopmat<float, gl_ScopeSubgroup, M, N, gl_MatrixUseAccumulator>
