# scripts/fuzz configures this with clang and the sanitizers.
if(LASTSTONE_FUZZ)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/base/job.c DIRECTORY ${PROJECT_SOURCE_DIR}
               APPEND PROPERTY COMPILE_DEFINITIONS clock_gettime=fuzz_clock)
endif()
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source} clock.c)
  target_link_libraries(${name} PRIVATE laststone_core)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
