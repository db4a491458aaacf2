file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
add_library(glslang-ext-front-end OBJECT ${sources})
set_target_properties(glslang-ext-front-end PROPERTIES LINKER_LANGUAGE CXX)
glslang_ext_product_settings(glslang-ext-front-end)
