#version 320 es

precision highp float;
precision mediump sampler2DShadow;

#define LIGHTS 4
const float PI = 3.14159265;

struct Light {
    vec4 position;  // w is the radius.
    vec4 colour;
    mat4 to_shadow;
};

layout(location = 0) in vec3 world_position;
layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec2 texture_uv;
layout(location = 0) out mediump vec4 pixel;

layout(set = 1, binding = 0) uniform sampler2D albedo;
layout(set = 1, binding = 1) uniform samplerCube sky;
layout(set = 1, binding = 2) uniform sampler2DShadow shadows;
layout(set = 1, binding = 3, std140) uniform Scene { Light lights[LIGHTS]; vec3 eye; };
layout(push_constant, std430) uniform Material { vec4 tint; float roughness; } material;

vec3 shade(Light light, vec3 normal, vec3 view)
{
    vec3 to_light = light.position.xyz - world_position;
    float falloff = 1.0 - smoothstep(0.0, light.position.w, length(to_light));
    to_light = normalize(to_light);
    float gloss = pow(max(dot(reflect(-to_light, normal), view), 0.0), 2.0 / material.roughness);
    vec4 in_shadow = light.to_shadow * vec4(world_position, 1.0);
    return light.colour.rgb * falloff * (clamp(dot(normal, to_light), 0.0, 1.0) / PI + gloss) * texture(shadows, in_shadow.xyz);
}

void main()
{
    mediump vec4 base = texture(albedo, texture_uv) * material.tint;
    if (base.a < 0.5) discard;
    vec3 normal = normalize(gl_FrontFacing ? world_normal : cross(dFdx(world_position), dFdy(world_position)));
    vec3 sum = textureLod(sky, normal, 4.0).rgb;
    for (int i = 0; i < LIGHTS; ++i) sum += shade(lights[i], normal, normalize(eye - world_position));
    pixel = vec4(mix(base.rgb * sum, vec3(0.5), fract(gl_FragCoord.z)), base.a);
}
