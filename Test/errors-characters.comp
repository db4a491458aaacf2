// args: -V
// expect: error
#version 460
int a = 1 @ 2;  // reports: StrayCharacter
int b = 1 × 2;  // reports: StrayNonAscii
int c; #define D  // reports: StrayHash
// reports: UnterminatedString
int d = "open;
void main() {}
/* open  // reports: UnterminatedComment
