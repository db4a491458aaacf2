#version 450

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in uvec4 joints;
layout(location = 4) in vec4 joint_weights;

layout(set = 0, binding = 0) uniform Camera {
    mat4 view_projection;
    mat4 model;
    vec4 eye;
} camera;
layout(set = 0, binding = 1, std430) readonly buffer Skeleton { mat4 bones[]; };

layout(location = 0) out vec3 world_position;
layout(location = 1) out vec3 world_normal;
layout(location = 2) out vec2 texture_uv;
layout(location = 3) flat out int instance;

out gl_PerVertex { vec4 gl_Position; };

void main()
{
    mat4 skin = mat4(0.0);
    for (int i = 0; i < 4; i++) skin += joint_weights[i] * bones[joints[i]];
    vec4 world = camera.model * skin * vec4(position, 1.0);
    world_position = world.xyz / world.w;
    world_normal = normalize(transpose(inverse(mat3(camera.model))) * normal);
    texture_uv = uv + vec2(gl_VertexIndex & 1, 0);
    instance = gl_InstanceIndex;
    gl_Position = camera.view_projection * world;
}
