#ifndef GLSLANG_EXT_EXPORT_H
#define GLSLANG_EXT_EXPORT_H

/* The CMake targets and the pkg-config file define GLSLANG_EXT_SHARED for a shared library and its users. */
#if defined(GLSLANG_EXT_SHARED) && defined(_WIN32)
#ifdef GLSLANG_EXT_BUILDING
#define GLSLANG_EXT_API __declspec(dllexport)
#else
#define GLSLANG_EXT_API __declspec(dllimport)
#endif
#elif defined(GLSLANG_EXT_SHARED)
#define GLSLANG_EXT_API __attribute__((visibility("default")))
#else
#define GLSLANG_EXT_API
#endif

#endif
