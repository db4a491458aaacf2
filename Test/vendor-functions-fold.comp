// args: -V --target-env vulkan1.1
// expect: silent
// lacks: INTEL|OpExtInst |OpConstantFalse
// has: OpConstantTrue
// why: A built-in function of constants is a constant.
// upstream: refuses `global const initializers must be constant` at `min3\(`: GLSL makes a built-in function of constants a constant
#version 450
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_INTEL_shader_integer_functions2 : require
const int top = 0x7FFFFFFF, bottom = -top - 1;
const bool holds =
    min3(2, -1, 5) == -1 && max3(2u, 7u, 5u) == 7u && mid3(vec3(1, 2, 3), vec3(2, 3, 1), vec3(3, 1, 2)) == vec3(2) &&
    countLeadingZeros(uvec2(0, 0x10)) == uvec2(32, 27) && countTrailingZeros(uvec2(0, 0x10)) == uvec2(32, 4) &&
    absoluteDifference(bottom, top) == 0xFFFFFFFFu && absoluteDifference(2u, 5u) == 3u &&
    addSaturate(ivec3(top, bottom, 4), ivec3(1, -1, -6)) == ivec3(top, bottom, -2) && addSaturate(~1u, 5u) == ~0u &&
    subtractSaturate(ivec3(0, -2, 4), ivec3(bottom, top, 6)) == ivec3(top, bottom, -2) && subtractSaturate(1u, 2u) == 0u &&
    average(ivec2(top, -3), ivec2(top, 0)) == ivec2(top, -2) && averageRounded(ivec2(1, -3), ivec2(2, 0)) == ivec2(2, -1) &&
    multiply32x16(3, 0x1FFFF) == -3 && multiply32x16(3u, 0x1FFFFu) == 0x2FFFDu;
bool result;
void main() { result = holds; }
