#include "replacement/shaderc/result.h"

void shaderc_result_release(shaderc_compilation_result_t result) { delete result; }

size_t shaderc_result_get_length(shaderc_compilation_result_t result) {
  return result->words.empty() ? result->text.size() : result->words.size() * sizeof(uint32_t);
}

const char* shaderc_result_get_bytes(shaderc_compilation_result_t result) {
  return result->words.empty() ? result->text.c_str() : reinterpret_cast<const char*>(result->words.data());
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result) { return result->warning_count; }

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result) { return result->error_count; }

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result) {
  return result != nullptr ? result->status : shaderc_compilation_status_null_result_object;
}

const char* shaderc_result_get_error_message(shaderc_compilation_result_t result) { return result->messages.c_str(); }
