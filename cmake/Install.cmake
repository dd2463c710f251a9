# What `cmake --install` installs, and how CPack packs it. The target `installable` builds it all.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_custom_target(installable DEPENDS laststone_static laststone_shared)
set(made ${PROJECT_BINARY_DIR}/packaging)

install(TARGETS laststone_static laststone_shared EXPORT laststone
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/laststone.h TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/laststone)
install(EXPORT laststone NAMESPACE laststone:: FILE laststone-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(${made}/laststone-config-version.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES ${made}/laststone-config-version.cmake DESTINATION ${package_dir})

# laststone.pc finds everything from its own folder, so that the prefix can be moved.
file(RELATIVE_PATH library_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/laststone.pc.in ${made}/laststone.pc @ONLY)
install(FILES ${made}/laststone.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/laststone
        PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(FILES ${PROJECT_BINARY_DIR}/laststone.html DESTINATION ${CMAKE_INSTALL_DATADIR}/laststone
        OPTIONAL)

if(LASTSTONE_COMMAND)
  add_dependencies(installable laststone_command)
  install(TARGETS laststone_command)
endif()

# The manual page and the completions are written from the declarations of the verbs and games.
if(LASTSTONE_COMMAND AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  add_executable(laststone_describe packaging/describe.c)
  target_link_libraries(laststone_describe PRIVATE laststone_core)
  set(from ${PROJECT_SOURCE_DIR}/packaging)
  set(cat ${CMAKE_COMMAND} -E cat)
  add_custom_command(OUTPUT ${made}/laststone.1 ${made}/laststone.bash ${made}/_laststone
    COMMAND laststone_describe manual > declared.1
    COMMAND laststone_describe completion > declared.sh
    COMMAND ${cat} ${from}/manual-start.1 declared.1 ${from}/manual-end.1 > laststone.1
    COMMAND ${cat} ${from}/complete.bash ${from}/complete.sh declared.sh > laststone.bash
    COMMAND ${cat} ${from}/complete-start.zsh ${from}/complete.sh declared.sh ${from}/complete.zsh
            > _laststone
    DEPENDS laststone_describe ${from}/manual-start.1 ${from}/manual-end.1 ${from}/complete.sh
            ${from}/complete.bash ${from}/complete-start.zsh ${from}/complete.zsh
    WORKING_DIRECTORY ${made} COMMENT "Writing the manual page and the completions" VERBATIM)
  add_custom_target(laststone_manual ALL DEPENDS ${made}/laststone.1)
  add_dependencies(installable laststone_manual)
  install(FILES ${made}/laststone.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${made}/laststone.bash RENAME laststone
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Under /usr, Debian's zsh looks only in the second.
  foreach(folder site-functions vendor-completions)
    install(FILES ${made}/_laststone DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
