// args: -V --target-env vulkan1.3
// upstream: accepts `^DirectiveUndefinedName: .*'#line'` at `^ *# *line .*[A-Za-z_]`: only #if takes an undefined name for 0
#version 460
#line UNDEFINED
void main() {}
