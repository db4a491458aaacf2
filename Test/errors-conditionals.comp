// args: -V
// expect: error
#version 460
#endif  // reports: UnmatchedConditional
#if 0
#else
#elif 1  // reports: BranchAfterElse
#endif
#if 1.5  // reports: DirectiveNumberNotInteger
#endif
#if 1 / 0  // reports: DirectiveDivisionByZero
#endif
#if 1 << -1  // reports: DirectiveShiftOutOfRange
#endif
#ifndef GUARD  // reports: UnterminatedConditional
void main() {}
