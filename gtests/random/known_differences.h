#pragma once

namespace glslx::test {

/// Patterns for the disagreements about mutants that docs/differences.md lists, by its rows.
inline constexpr const char* kKnownDifferences[] = {
    "^upstream crashes",

    // Refused here.
    "^we refuse: (BadMatrixComponent|NotAnInteger: (the number of|an index of the permutation))",
    "^we refuse: Bad(Binary|Unary)Operands?: .*coopmat",
    "^we refuse: BadBinaryOperands: operator '%' does not take coopvecNV",
    "^we refuse: (BadTypeParameter|StoreStrideZero|IndexOutOfRange|SubArrayOutside|NotWritable: .*readonly)",
    "^we refuse: (MulAddScopes|DependentMatrixType|CallbackParameters|BadConstructorArgument: .*from bool)",
    "^we refuse: (QualifierNotAllowed|ReferenceUnderaligned|MisalignedOffset)",
    "^we refuse: (WholeUseOfUnsized|NoValue|ReadOfWriteOnly|StorageOnlyType|BadSwizzle|Redefinition)",
    "^we refuse: (RedeclaredTooShort|BadUnaryOperand: operator '\\+' does not take)",
    "^we refuse: (InvalidPaste|HashWithoutParameter|LineNumberOutOfRange|DirectiveShiftOutOfRange)",
    "^we refuse: (DirectiveUndefinedName: .*#line|NotWritable: cannot write to '\\+)",

    // Accepted here.
    "'(double|u?int64_t)' : coopmat invalid basic type",
    "'gl_Scope\\w+' : required extension not requested",
    "type parameter must be a (non-negative integer|constant integer)",
    "'coopMat(Reduce|Load|Store)NV' : no matching overloaded function",
    "'(coopMatLoad|coopMatStore|createTensorViewNV)' : no matching overloaded function",
    "'coopVec(MatMul(Add)?|OuterProductAccumulate)NV' : no matching overloaded function",
    "wrong operand types.* (float(e|ue8)|bfloat16_t)|'constructor' : can't convert",
    "scalar integer expression required|expect an array name|can't read from writeonly object",
    "coopmat invalid matrix Use|parameter types must match or be cooperative matrix component type|set is too large",
    "overloaded functions must have the same return type|filename-based __FILE__",
    "'preprocessor evaluation' : bad expression|Too few args in Macro|'##' : unexpected location",

    // Other results.
    "when used with non-zero storage class semantics",
    "ambiguous best function",
};

struct KnownWithSource {
  const char* message;
  const char* source;
};

/// Messages that are too common to excuse unless the mutant also shows the cause.
inline constexpr KnownWithSource kKnownWithSource[] = {
    {"upstream refuses: .*syntax error", R"(buffer_reference.*buffer (\w+) \{[^}]*\b\1 )"},
    {"upstream refuses: .*array index out of range", "constant_id"},
    {"we refuse: Undeclared", R"(\nprecise +\w+ *;|##[\s\S]*, +\))"},
    {"we refuse: UnexpectedToken", R"(#define \w+\+|\b(float|u?int) +<)"},
    {"we refuse: ExtentOutOfRange", R"(\[[^]]*%)"},
};

}  // namespace glslx::test
