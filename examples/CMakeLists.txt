# Each example is built against the public library alone, and run as a test.
file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source ${examples})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE laststone::shared)
  add_test(NAME example_${name} COMMAND example_${name})
  # What it must print stands in its opening comment, after "Prints: ".
  file(STRINGS ${source} line REGEX "Prints: " LIMIT_COUNT 1)
  string(REGEX REPLACE ".*Prints: (.*) \\*/" "\\1" expected "${line}")
  set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}"
                       FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
endforeach()
