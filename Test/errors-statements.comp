// args: -V
// expect: error
#version 460
void nothing() { return 1; }  // reports: ReturnValueInVoid
int number() { return; }  // reports: ReturnWithoutValue
int silent() {}  // reports: NoReturn
void main() {
  int n = 0;
  break;  // reports: StrayJump
  switch (n) { default: continue; }  // reports: StrayJump
  switch (n) { n = 1; case 0: break; }  // reports: StatementBeforeLabel
  switch (n) {
    case 1: break;
    case 3 - 2: break;  // reports: DuplicateLabel
    case n: break;  // reports: NotConstant
  }
  switch (1.0) { default: break; }  // reports: NotAnInteger
  case 2: n = 2;  // reports: StrayLabel
  if (n) n = 3;  // reports: TypeMismatch
}
