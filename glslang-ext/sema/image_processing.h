#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// GL_QCOM_image_processing gives weights and the textures of block matching descriptor types of their own. This
/// reports such a texture that has another use too, in any function that it is passed to.
void check_processed_images(Sema& sema);

}  // namespace glslx
