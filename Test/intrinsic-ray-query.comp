// args: -V --target-env vulkan1.3
// expect: valid
// has: OpTypeRayQueryKHR
// has: OpRayQueryInitializeKHR
// has: (%\d+) = OpFunctionParameter[\s\S]*OpRayQueryProceedKHR \S+ \1\n
// why: A function takes a spirv_type by reference, and each spelling of it gives one type.
#version 460
#extension GL_EXT_spirv_intrinsics : require
#define Query spirv_type(extensions = ["SPV_KHR_ray_query"], capabilities = [4472], id = 4472)
#define Scene spirv_type(extensions = ["SPV_KHR_ray_query"], capabilities = [4472], id = 5341)
spirv_instruction(id = 4473) void start(spirv_by_reference Query q, Scene s, uint flags, uint mask, vec3 origin, float near, vec3 direction, float far);
spirv_instruction(id = 4477) bool proceed(spirv_by_reference Query q);
layout(binding = 0) uniform Scene scene;
layout(binding = 1) buffer Data { uint steps; };
void finish(Query q) {
  while (proceed(q)) ++steps;
}
void main() {
  Query q;
  start(q, scene, 0u, 255u, vec3(0), 0.0, vec3(1), 1.0);
  finish(q);
}
// upstream: writes-invalid `missing DescriptorSet` at `spirv_type`: it omits the descriptor set of a spirv_type resource
