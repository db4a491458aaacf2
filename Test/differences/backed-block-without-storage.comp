// args: -V -R --sbs Small uniform
// upstream: accepts `^BlockWithoutStorage` at `(?:^|\)) *\w+ *\{`: the grammar needs a storage qualifier, even where --sbs replaces it
#version 460
layout(binding = 2) Small { float few; };
void main() {}
