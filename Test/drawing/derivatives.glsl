// args: -V
// changed by: -DdFdxFine=dFdyFine
// changed by: -DBIAS=0
#version 460
#ifndef BIAS
#define BIAS 1.5
#endif
#ifdef FRAGMENT
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(binding = 1) uniform sampler2D map;
layout(binding = 2) uniform texture2D image;
layout(binding = 3) uniform sampler filtering;
layout(location = 0) out vec4 pixel;

vec4 slopes(vec2 value) {
  vec2 square = value * value;
  return vec4(dFdx(square.x) + dFdxFine(square.y), dFdy(square.x) + dFdyCoarse(square.y), fwidth(square.x),
              fwidthFine(square.y) + dFdxCoarse(square.x));
}

void main() {
  vec4 choices[] = {fract(4 * slopes(uv)),
                    texture(map, uv),
                    texture(map, uv, BIAS),
                    textureOffset(sampler2D(image, filtering), tint.rg, ivec2(3, -2), 0.5),
                    textureProj(map, vec3(uv, 1 + tint.a)),
                    textureQueryLod(map, uv).xyxy / 4,
                    textureGrad(map, uv, dFdx(tint.rg), dFdy(tint.ba)),
                    textureGather(map, uv, 2)};
  pixel = choices[int(gl_FragCoord.y) % choices.length()];
}
#endif
