// args: -V -R --amb
// upstream: accepts `^TypeMismatch: the initializer must be` at `^ *uniform +\w+ +\w+ *=`: an initializer must have the type of its variable, even where the relaxed rules ignore its value
#version 460
uniform vec3 tint = vec2(1);
void main() {}
