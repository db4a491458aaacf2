# Runs TRAIN on SHADERS, and puts the counts of each of OBJECTS beside its twin, where GCC looks for them. The twins
# include STAMP, so that new counts rebuild them.

list(TRANSFORM OBJECTS REPLACE "\\.o$" ".gcda" OUTPUT_VARIABLE count_files)
# A run adds to the counts that it finds.
file(REMOVE ${count_files})
execute_process(COMMAND "${TRAIN}" ${SHADERS} COMMAND_ERROR_IS_FATAL ANY)

set(hashes "")
foreach(counts IN LISTS count_files)
  string(REPLACE "-end-counting.dir/" "-end.dir/" twin "${counts}")
  cmake_path(GET twin PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${counts}" "${twin}")
  file(SHA1 "${counts}" hash)
  string(APPEND hashes "// ${hash}\n")
endforeach()
file(CONFIGURE OUTPUT "${STAMP}" CONTENT "${hashes}")
