# Cross-builds for AArch64 Linux with Debian's compiler, and runs what it builds under QEMU.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(libraries ${root}/build/aarch64-libraries)
if(NOT EXISTS ${libraries})
  execute_process(COMMAND ${root}/scripts/aarch64-libraries ${libraries} COMMAND_ERROR_IS_FATAL ANY)
endif()
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu
                                  -E LD_LIBRARY_PATH=${libraries}/usr/lib/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH ${libraries})
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${libraries}/usr/include
                                         ${libraries}/usr/include/aarch64-linux-gnu)
