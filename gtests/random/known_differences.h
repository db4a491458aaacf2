#pragma once

namespace glslx::test {

/// Patterns for the disagreements about mutants that docs/differences.md lists, by its rows.
inline constexpr const char* kKnownDifferences[] = {
    "^upstream crashes",

    // Refused here.
    "^we refuse: (BadMatrixComponent|NotAnInteger: the number of)",
    "^we refuse: Bad(Binary|Unary)Operands?: .*coopmat",
    "^we refuse: (BadTypeParameter|StoreStrideZero|IndexOutOfRange|SubArrayOutside|NotWritable: .*readonly)",
    "^we refuse: (MulAddScopes|DependentMatrixType|CallbackParameters|BadConstructorArgument: .*from bool)",
    "^we refuse: (QualifierNotAllowed|ReferenceUnderaligned|MisalignedOffset)",
    "^we refuse: (WholeUseOfUnsized|NoValue|ReadOfWriteOnly|StorageOnlyType|BadSwizzle|Redefinition)",
    "^we refuse: (InvalidPaste|HashWithoutParameter)",

    // Accepted here.
    "'(double|u?int64_t)' : coopmat invalid basic type",
    "'gl_Scope\\w+' : required extension not requested",
    "type parameter must be a (non-negative integer|constant integer)",
    "'coopMat(Reduce|Load|Store)NV' : no matching overloaded function",
    "wrong operand types.* floate|'constructor' : can't convert",
    "scalar integer expression required|expect an array name|can't read from writeonly object",
    "'preprocessor evaluation' : bad expression|'##' : unexpected location",

    // Other results.
    "when used with non-zero storage class semantics",
    "ambiguous best function",
};

}  // namespace glslx::test
