#pragma once

/// The functions that folding needs, with the same bits on every host. C libraries differ in these, so they are made of
/// operations whose results IEEE 754 fixes.
namespace glslx::math {

// These are correctly rounded.
double fma(double x, double y, double z);
double ldexp(double x, int exponent);
double sqrt(double x);

// GLSL has these only for float and narrower types, so each argument must be a value of float. The result has some 45
// good bits, and is meant to be rounded to that type. Special arguments give what they give in C.
double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);
double sinh(double x);
double cosh(double x);
double tanh(double x);
double asinh(double x);
double acosh(double x);
double atanh(double x);
double exp(double x);
double exp2(double x);
double log(double x);
double log2(double x);
double pow(double x, double y);

}  // namespace glslx::math
