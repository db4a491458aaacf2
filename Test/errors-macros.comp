// args: -V
// expect: error
#version 460
#define GL_MINE 1  // reports: ReservedMacroName
#define TWIN(a, a) a  // reports: DuplicateMacroParameter
#define SIZE 1
#define SIZE 2  // reports: MacroRedefined
#define QUOTE(a) #b  // reports: HashWithoutParameter
#define EDGE(a) a ##  // reports: PasteAtEdge
int QUOTE(v), EDGE(w);
#define JOIN(a, b) a ## b
int JOIN(x, +);  // reports: InvalidPaste
int JOIN(y);  // reports: MacroArgumentCount
void main() {}
int JOIN(u,  // reports: UnterminatedMacroCall
