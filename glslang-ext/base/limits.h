#pragma once

#include <cstdint>

/// Bounds on input. Passing one is an ordinary error; below them recursion fits a 512 KB stack.
namespace glslx::limits {

inline constexpr uint32_t kSourceBytes = 64U << 20;
inline constexpr uint32_t kTokenLength = 1024;
inline constexpr uint32_t kIncludeDepth = 128;
inline constexpr uint32_t kInclusions = 65'536;
inline constexpr uint32_t kMacroDepth = 256;
inline constexpr uint32_t kMacroParameters = 1024;
inline constexpr uint32_t kExpandedTokens = 4'000'000;
/// Brackets, right sides of operators, statements and types inside each other.
inline constexpr uint32_t kNesting = 256;
/// Chains of binary operators and of `else if` do not count.
inline constexpr uint32_t kExpressionHeight = 512;
/// For a conversion between matrix dialects. All elements of an array count as one.
inline constexpr uint32_t kMatricesInType = 4096;

inline constexpr uint32_t kErrors = 20;
inline constexpr uint32_t kWarnings = 1000;

// SPIR-V's own limits.
inline constexpr uint32_t kInstructionWords = 65'535;
inline constexpr uint32_t kConstituents = kInstructionWords - 3;
inline constexpr uint32_t kStructMembers = 16'383;
inline constexpr uint32_t kSwitchCases = 16'383;
inline constexpr uint32_t kParameters = 255;
inline constexpr uint32_t kControlFlowDepth = 1023;
inline constexpr uint32_t kIdBound = 4'194'303;

}  // namespace glslx::limits
