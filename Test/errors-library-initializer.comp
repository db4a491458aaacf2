// args: -V --no-link
// expect: error
// upstream: accepts-invalid `^LibraryInitializer` at `second = first`: no function would run the initializer
#version 460
float first = 1;
float second = first;  // reports: LibraryInitializer
