file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
add_library(glslang-ext-front-end OBJECT ${sources})
glslang_ext_product_settings(glslang-ext-front-end)
