#pragma once

#include <cstdint>

/// Bounds on input. Passing one is an ordinary error; below them an optimised build fits a 512 KB stack.
namespace glslx::limits {

inline constexpr uint32_t kSourceBytes = 32U << 20;
/// Headers that the include callback gave again, and that a guard or `#pragma once` then skipped.
inline constexpr uint32_t kSkippedBytes = 4000U << 20;
/// Headers that are entered again, whole. Each reading takes locations, which `SourceMap` has 2,048 MB of for files.
inline constexpr uint32_t kReenteredBytes = 2000U << 20;
/// Any file that a command reads. This also ends the reading of a stream that has no end.
inline constexpr uint32_t kFileBytes = 64U << 20;
inline constexpr uint32_t kTokenLength = 1024;
inline constexpr uint32_t kIncludeDepth = 128;
inline constexpr uint32_t kInclusions = 65'536;
inline constexpr uint32_t kMacroDepth = 256;
inline constexpr uint32_t kMacroParameters = 1024;
/// A table of 1024 by 1024 numbers fits, with a sign and a constructor on each.
inline constexpr uint32_t kExpandedTokens = 8'000'000;
/// Tokens that macros take as arguments or make, counted again at each level.
inline constexpr uint32_t kMacroTokens = 32'000'000;
/// Brackets inside each other; and, counted apart, statements and types.
inline constexpr uint32_t kNesting = 256;
/// Arguments of types and qualifiers inside each other. Each level takes much more stack than a bracket does.
inline constexpr uint32_t kSpecifierNesting = 16;
/// Four operations for each level of brackets, and some more. Chains of binary operators and of `?:` do not count.
inline constexpr uint32_t kExpressionHeight = 1100;
/// The ids of a module before it is optimised or converted. Comparing or copying nested structs multiplies them.
inline constexpr uint32_t kValues = 2'000'000;
/// A block, or the stride of an array in one. Offsets have 32 bits.
inline constexpr uint32_t kBlockBytes = UINT32_MAX;
/// The locations of a stage's inputs, and those of its outputs. Devices have a few dozen.
inline constexpr uint32_t kLocations = 4096;
/// For a conversion between matrix dialects. All elements of an array count as one.
inline constexpr uint32_t kMatricesInType = 4096;
inline constexpr uint32_t kMatricesInValues = 4'000'000;

inline constexpr uint32_t kErrors = 20;
inline constexpr uint32_t kWarnings = 1000;
/// A message does not quote a longer line.
inline constexpr uint32_t kQuotedLineBytes = 8192;

/// The range of subgroup sizes that emulation and the matrix checks cover.
inline constexpr uint32_t kSmallestSubgroup = 4;
inline constexpr uint32_t kLargestSubgroup = 128;

// SPIR-V's own limits.
inline constexpr uint32_t kInstructionWords = 65'535;
inline constexpr uint32_t kConstituents = kInstructionWords - 3;
inline constexpr uint32_t kStructMembers = 16'383;
inline constexpr uint32_t kSwitchCases = 16'383;
inline constexpr uint32_t kParameters = 255;
inline constexpr uint32_t kControlFlowDepth = 1023;
inline constexpr uint32_t kGlobalVariables = 65'535;
inline constexpr uint32_t kLocalVariables = 524'287;
inline constexpr uint32_t kIdBound = 4'194'303;

}  // namespace glslx::limits
