# A user's project, which scripts/dist-test builds outside the checkout.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(LASTSTONE_URL)
  include(FetchContent)
  FetchContent_Declare(laststone GIT_REPOSITORY ${LASTSTONE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(laststone)
else()
  find_package(laststone 0.1 REQUIRED)
endif()

foreach(library static shared)
  add_executable(with_${library} main.cpp)
  target_link_libraries(with_${library} PRIVATE laststone::${library})
endforeach()
