// args: -V -R --amb
// upstream: interface `^only (ours: Uniform .*MatrixStride \d+\b(?! RowMajor)|upstream: Uniform (?!.*MatrixStride \d+\b(?! RowMajor)).*RowMajor.*RowMajor)` at `(?m)^ *(?:uniform|struct\b.*) +mat\w+ +\w+ *;[\s\S]*\brow_major *\) *uniform +mat\w+ +\w+ *;`: a layout holds for one uniform, and it gives row_major to the other matrices of the default block too
#version 460
uniform mat2 turn;
layout(row_major) uniform mat4 frame;
void main() { gl_Position = frame * vec4(turn[0], 0, 1); }
