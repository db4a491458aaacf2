// args: -V --target-env vulkan1.3 --aml
// upstream: accepts `^(QualifierNotAllowed: '(flat|smooth|noperspective)' cannot qualify a global variable|Redefinition)` at `^ *(?:flat|smooth|noperspective) +\w+ +(\w+) *\[` with `\bout +\w+ +$1 *\[ *\]`: a declaration that gives the length repeats the storage qualifier; it takes only the length
#version 460
out float weights[];
flat float weights[2];
void main() {}
