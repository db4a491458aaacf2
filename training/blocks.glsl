// The layouts of quantised weights. FORMAT picks one, and the rest is inactive or unused, as in most real headers.
#ifndef BLOCKS_GLSL
#define BLOCKS_GLSL

#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : enable
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_control_flow_attributes : enable

#if !defined(FORMAT)
#error "FORMAT must be defined"
#elif defined(GL_EXT_bfloat16) && defined(WITH_BFLOAT16)
#extension GL_EXT_bfloat16 : require
#endif

#define NIBBLES 32
#define GROUPED 256
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))
#define JOIN(a, b) a##b

struct nibble_block { float16_t scale; uint8_t codes[NIBBLES / 2]; };
struct nibble_block_halves { float16_t scale; uint16_t codes[NIBBLES / 2 / 2]; };
struct offset_block { f16vec2 scale_and_offset; uint8_t codes[16]; };
struct offset_block_words { f16vec2 scale_and_offset; uint32_t codes[16 / 4]; };
struct byte_block { float16_t scale; int8_t codes[NIBBLES]; };
struct byte_block_halves { float16_t scale; int16_t codes[NIBBLES / 2]; };
struct byte_block_vectors { f16vec2 sums[4]; ivec4 codes[8]; };

/* Sixteen groups share one scale,
   and each has a small one of its own. */
struct grouped_block
{
    uint8_t low_bits[GROUPED / 2];
    uint8_t high_bits[GROUPED / 4];
    int8_t group_scales[GROUPED / 16];
    float16_t scale;
};

struct grouped_block_halves
{
    uint16_t low_bits[GROUPED / 2 / 2];
    uint16_t high_bits[GROUPED / 4 / 2];
    int16_t group_scales[3 * GROUPED / 96];
    float16_t scale;
};

struct grouped_block_words
{
    uint32_t low_bits[GROUPED / 2 / 4];
    uint32_t high_bits[GROUPED / 4 / 4];
    uvec4 group_scales;
    float scale;
};

#if FORMAT == 1
#define BLOCK nibble_block
#define BLOCK_HALVES JOIN(nibble_block, _halves)
#define BLOCK_SIZE NIBBLES
#elif FORMAT == 2
#define BLOCK byte_block
#define BLOCK_HALVES JOIN(byte_block, _halves)
#define BLOCK_SIZE NIBBLES
#else
#define BLOCK grouped_block
#define BLOCK_HALVES JOIN(grouped_block, _halves)
#define BLOCK_SIZE GROUPED
#endif

#if FORMAT == 1 || defined(ALL_TABLES)
const int8_t kLevels[16] = {
    int8_t(-120), int8_t(-98), int8_t(-78), int8_t(-60), int8_t(-44), int8_t(-30), int8_t(-18), int8_t(-8),
    int8_t(0),    int8_t(8),   int8_t(18),  int8_t(30),  int8_t(44),  int8_t(60),  int8_t(78),  int8_t(98),
};
shared float levels[16];

void load_tables(uvec3 size)
{
    // Each invocation copies a share.
    for (uint i = gl_LocalInvocationIndex.x; i < levels.length(); i += size.x) {
        levels[i] = float(kLevels[i]);
    }
    barrier();
}
#define HAS_TABLES
#endif

#if FORMAT == 3
#define FOUR(x) 0x##x##01, 0x##x##13, 0x##x##27, 0x##x##3f
#define PAIRS(x) uvec2(0x##x##0707, 0x1515), uvec2(0x##x##2323, 0x3131)
const uint kLattice[] = {
    0x00000007, 0x00000715, 0x00071523, 0x07152331, 0x15233107, 0x23310715, 0x31071523, 0x07070707,
    0x15151515, 0x23232323, 0x31313131, 0x07150715, 0x23312331, 0x15071507, 0x31233123, 0x07310731,
    FOUR(10), FOUR(11), FOUR(12), FOUR(13), FOUR(14), FOUR(15), FOUR(16), FOUR(17), FOUR(18), FOUR(19), FOUR(1a), FOUR(1b),
    FOUR(20), FOUR(21), FOUR(22), FOUR(23), FOUR(24), FOUR(25), FOUR(26), FOUR(27), FOUR(28), FOUR(29), FOUR(2a), FOUR(2b),
    FOUR(30), FOUR(31), FOUR(32), FOUR(33), FOUR(34), FOUR(35), FOUR(36), FOUR(37), FOUR(38), FOUR(39), FOUR(3a), FOUR(3b),
};
const uvec2 kSigns[16] = {PAIRS(1), PAIRS(2), PAIRS(3), PAIRS(4), PAIRS(5), PAIRS(6), PAIRS(7), PAIRS(8)};
const uint16_t kSteps[8] = {uint16_t(1), uint16_t(2), uint16_t(3), uint16_t(5), uint16_t(8), uint16_t(13), uint16_t(21), uint16_t(34)};
#endif

uint32_t to_bfloat_bits(float value)
{
    uint32_t bits = floatBitsToUint(value);
    bits += 0x8000u - (~bits >> 16 & 1);
    return bits >> 16;
}

float from_exponent(uint8_t exponent)
{
    if (exponent == 0) {
        return 0.0f;
    }
    return uintBitsToFloat(uint32_t(exponent) << 23);
}

uint wrap(uint index, uint size)
{
    if (bitCount(size) == 1) return index & (size - 1);
    return index % size;
}

uint divide(uint value, uint multiplier, uint shift)
{
    uint high, low;
    umulExtended(value, multiplier, high, low);
    return (high + value) >> shift;
}

#endif  // BLOCKS_GLSL
