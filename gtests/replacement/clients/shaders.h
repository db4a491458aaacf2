#pragma once

#include <string_view>

namespace client {

constexpr const char* kCompute = R"(#version 450
#ifndef WIDTH
#define WIDTH 8
#endif
layout(local_size_x = WIDTH) in;
layout(constant_id = 3) const float scale = 2.0;
layout(set = 1, binding = 2) buffer Data { float values[]; };
layout(push_constant) uniform Push { vec3 bias; uint count; };
float scaled(float x) { return min(x * scale, bias.x); }
void main() { values[gl_GlobalInvocationID.x] = scaled(values[count]); }
)";

constexpr const char* kVertex = R"(#version 450
layout(binding = 0) uniform Camera { mat4 view; };
layout(location = 0) in vec3 position;
layout(location = 1) out vec2 uv;
void main() { uv = position.xy; gl_Position = view * vec4(position, 1); }
)";

constexpr const char* kFragment = R"(#version 450
layout(binding = 1) uniform sampler2D picture;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = texture(picture, uv); if (colour.a == 0) discard; }
)";

/// Each kind of resource, some with a binding and some without.
constexpr const char* kResources = R"(#version 450
layout(binding = 1) uniform Lights { vec4 sun; };
layout(set = 1) uniform Fog { vec4 fog; };
buffer Counts { uint count; };
uniform texture2D surface;
layout(binding = 2) uniform sampler filtering;
uniform sampler2D picture;
layout(r32f) uniform image2D heights;
in vec2 uv;
in vec4 tint;
out vec4 colour;
void main() {
  colour = sun + fog + count + tint + texture(sampler2D(surface, filtering), uv) + texture(picture, uv) +
           imageLoad(heights, ivec2(uv));
}
)";

constexpr const char* kSeparateSampler = R"(#version 450
layout(binding = 0) uniform texture2D surface;
layout(binding = 1) uniform sampler filtering;
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2D(surface, filtering), vec2(0)); }
)";

constexpr const char* kLooseUniforms = R"(#version 450
uniform float gain;
uniform vec3 shift;
layout(binding = 0) uniform atomic_uint drawn;
void main() { gl_Position = vec4(shift * gain, gl_VertexID + atomicCounterIncrement(drawn)); }
)";

constexpr const char* kTightBlock = R"(#version 450
layout(binding = 0) buffer Data { float a; vec3 b; };
void main() { a = b.x; }
)";

constexpr const char* kDeepGroup = "#version 450\nlayout(local_size_z = 128) in;\nvoid main() {}\n";
constexpr const char* kNoVersion = "layout(local_size_x = __VERSION__ / 10) in;\nvoid main() {}\n";
constexpr const char* kNoMain = "#version 450\nvoid start() {}\n";
constexpr const char* kUndeclared = "#version 450\nvoid main() {\n  float x = missing;\n}\n";
constexpr const char* kWarning = "#version 450\n#extension GL_FOO_unknown : enable\nvoid main() {}\n";
constexpr const char* kHlsl = "[numthreads(1, 1, 1)] void main() {}\n";

constexpr const char* kIncluding = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "outer.glsl"
#include <system.glsl>
layout(local_size_x = OUTER, local_size_y = INNER, local_size_z = SYSTEM) in;
void main() {}
)";

constexpr const char* kIncludingMissing = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "missing.glsl"
void main() {}
)";

constexpr const char* kIncludingFault = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "fault.glsl"
void main() {}
)";

/// Null for a file that is not there.
inline const char* included_text(std::string_view path) {
  if (path == "outer.glsl") return "#include \"inner.glsl\"\n#define OUTER 2\n";
  if (path == "inner.glsl") return "#define INNER 3\n";
  if (path == "system.glsl") return "#define SYSTEM 4\n";
  if (path == "fault.glsl") return "\nfloat x = missing;\n";
  return nullptr;
}

}  // namespace client
