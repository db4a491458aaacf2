file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)

# What takes little of an ordinary compile's time is compiled for size.
set(rare_rules attachment bindings derivative_group descriptor_heap distances feedback fold_bits fold_builtin heap_block
               image_parameters image_processing intrinsics long_vector mesh nonuniform opacity_mode portable_math precise raster_calls
               ray_call ray_data ray_types redeclaration suggest tile_shading units vendor_raster combine_samplers counter_calls
               relaxed struct_handles pragma stage_layout locations memory_order reference workgroup)
list(JOIN rare_rules "|" rare_rules)
set(rare_sources ${sources})
list(FILTER rare_sources INCLUDE REGEX "/((link|lint|matrix)/[^/]+|base/upstream_limits|base/natural|base/edit_distance|lex/print|parse/intrinsics|tree/(dump|interface|print)|sema/(${rare_rules}))\\.cpp$")
list(REMOVE_ITEM sources ${rare_sources})
glslang_ext_add_hot_code(glslang-ext-front-end SOURCES ${sources})
add_library(glslang-ext-rare-front-end OBJECT ${rare_sources})
glslang_ext_optimise_for_size(glslang-ext-rare-front-end)
glslang_ext_product_settings(glslang-ext-rare-front-end)
