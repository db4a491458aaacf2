// What the shaders of each scene get.
layout(binding = 1) uniform accelerationStructureEXT world;
layout(binding = 2) uniform Addresses { uvec2 world_address; };

#ifdef COMPUTE
layout(local_size_x = 8, local_size_y = 8) in;
#define RAY gl_GlobalInvocationID.xy
#else
#define RAY gl_LaunchIDEXT.xy
#endif

// The origin, least distance, direction and greatest distance of the invocation's own ray.
#define ORIGIN vec3(vec2(RAY) + vec2(0.5, 0.25), 0)
#define ALONG_Z ORIGIN, 0.125, vec3(0, 0, 1), 100.0

struct Log { uint count; float numbers[255]; };
layout(binding = 0) buffer Logs { Log logs[8][8]; };

void put(float number) { logs[RAY.y][RAY.x].numbers[atomicAdd(logs[RAY.y][RAY.x].count, 1) % 255] = number; }
void put(bool truth) { put(float(truth)); }
void put(vec2 pair) { put(pair.x); put(pair.y); }
void put(vec3 triple) { put(triple.xy); put(triple.z); }
void put(mat4x3 transform) { put(transform * vec4(1, 2, 3, 1)); }
