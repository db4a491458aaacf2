add_library(vulkan-runner STATIC bindings.cpp device.cpp dispatch.cpp draw.cpp objects.cpp pipelines.cpp)
target_include_directories(vulkan-runner PUBLIC ..)
target_compile_features(vulkan-runner PUBLIC cxx_std_20)
target_link_libraries(vulkan-runner PUBLIC Vulkan::Vulkan)
# The fields of a Vulkan structure that are left out are meant to be zero.
target_compile_options(vulkan-runner PRIVATE -Wno-missing-field-initializers)
