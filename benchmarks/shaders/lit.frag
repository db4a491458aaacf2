#version 450

layout(binding = 0) uniform Light {
  vec4 direction;
  vec4 colour;
} light;
layout(binding = 1) uniform sampler2D albedo;

layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  vec4 base = texture(albedo, uv);
  if (base.a < 0.5) discard;
  float diffuse = max(dot(normalize(normal), -light.direction.xyz), 0.0);
  result = vec4(base.rgb * light.colour.rgb * diffuse, 1.0);
}
