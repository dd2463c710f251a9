find_package(PkgConfig REQUIRED)
pkg_check_modules(TESTING REQUIRED IMPORTED_TARGET cmocka jansson gmp libutf8proc expat)

# The shell cannot start a program for another processor by itself.
set(command ${PROJECT_BINARY_DIR}/laststone)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  set(command ${PROJECT_BINARY_DIR}/emulated/laststone)
  file(WRITE ${command} "#!/bin/sh\nexec ${emulator} '${PROJECT_BINARY_DIR}/laststone' \"$@\"\n")
  file(CHMOD ${command} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC laststone_core PkgConfig::TESTING)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}"
  COMMAND_PATH="${command}")

# Each test_*.c is a program of its own, run from the top of the source tree.
file(GLOB test_sources CONFIGURE_DEPENDS test_*.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
target_link_options(test_allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
target_link_options(test_rules_search PRIVATE LINKER:--wrap=sweep_table,--wrap=relay_run)
target_link_options(test_host PRIVATE LINKER:--wrap=pthread_create)
add_dependencies(test_packaging installable)

enable_language(CXX)
string(REGEX MATCHALL "-fsanitize=[^ ]*" sanitizer_flags "${CMAKE_C_FLAGS}")
foreach(library static shared)
  add_executable(cpp_with_${library} consumer/main.cpp)
  target_link_libraries(cpp_with_${library} PRIVATE laststone::${library})
  target_link_options(cpp_with_${library} PRIVATE ${sanitizer_flags})
  add_test(NAME cpp_with_${library} COMMAND cpp_with_${library})
endforeach()
