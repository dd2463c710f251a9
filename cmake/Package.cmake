# The .deb and the source archive, which scripts/dist makes.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT laststone) # scripts/dist puts the author of the last commit in its place
set(CPACK_PACKAGE_DESCRIPTION
  "It says who wins Nim and other taking games, board races, Scoring Nim, octal
games and games from rule files, and explains why, in English and Chinese.
This package holds the command, the C library and the page laststone.html.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME laststone-${PROJECT_VERSION})
# The patterns are matched against whole paths, and the checkout itself may be below a "build".
string(REGEX REPLACE "[][.+*?^$()|\\]" "\\\\\\0" top "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${top}/(build|\\.git)(/|$)" "^${top}/.*(node_modules|__pycache__)")
include(CPack)
