file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)

# What takes little of an ordinary compile's time is compiled for size.
set(rare_sources ${sources})
list(FILTER rare_sources INCLUDE REGEX
     "/((link|matrix)/[^/]+|lex/print|tree/(dump|print)|sema/(attachment|bindings|feedback|image_parameters|intrinsics|nonuniform|precise|suggest|units))\\.cpp$")
list(REMOVE_ITEM sources ${rare_sources})
add_library(glslang-ext-front-end OBJECT ${sources})
add_library(glslang-ext-rare-front-end OBJECT ${rare_sources})
target_compile_options(glslang-ext-rare-front-end PRIVATE $<$<CONFIG:Release>:-Os>)
glslang_ext_product_settings(glslang-ext-front-end)
glslang_ext_product_settings(glslang-ext-rare-front-end)
