# The doctest cases in tests/native/LAYER become the program test_LAYER, natively or for Node.
enable_testing()
set(tests_folder ${PROJECT_SOURCE_DIR}/tests/native)

file(GLOB helpers CONFIGURE_DEPENDS ${tests_folder}/helpers/*.cpp)
add_library(lens_test_helpers STATIC ${helpers})
target_include_directories(lens_test_helpers PUBLIC ${PROJECT_SOURCE_DIR}/wasm ${tests_folder})

# Searched last, because the folder also holds the host's C headers.
find_path(DOCTEST_INCLUDE doctest/doctest.h NO_CMAKE_FIND_ROOT_PATH)
if(DOCTEST_INCLUDE)
  target_compile_options(lens_test_helpers PUBLIC -idirafter${DOCTEST_INCLUDE})
endif()

add_library(lens_test_main OBJECT ${tests_folder}/main.cpp)
target_link_libraries(lens_test_main PUBLIC lens_test_helpers)
if(EMSCRIPTEN)
  target_link_options(lens_test_main INTERFACE -sNODERAWFS -sEXIT_RUNTIME -sASSERTIONS=0)
endif()

foreach(layer ${lens_layers})
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${tests_folder}/${layer}/*.cpp)
  if(NOT tests)
    continue()
  endif()
  add_executable(test_${layer} ${tests})
  target_link_libraries(test_${layer} PRIVATE lens_${layer} lens_test_main)
  if(EMSCRIPTEN)
    set_target_properties(test_${layer} PROPERTIES SUFFIX .cjs)
  endif()
  if(LENS_PRECOMPILE)
    target_precompile_headers(test_${layer} PRIVATE
      ${PROJECT_SOURCE_DIR}/wasm/support/base.hpp <memory_resource> <doctest/doctest.h>)
  endif()
  add_test(NAME ${layer} COMMAND test_${layer} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# Each file in tools/ is a small native program with the whole engine.
if(NOT EMSCRIPTEN)
  file(GLOB tools CONFIGURE_DEPENDS ${tests_folder}/tools/*.cpp)
  foreach(tool ${tools})
    cmake_path(GET tool STEM name)
    add_executable(${name} ${tool})
    target_link_libraries(${name} PRIVATE lens_inspect lens_test_helpers)
  endforeach()
endif()

# The fuzz targets are compiled in every native build, so that they keep up, and linked only for fuzzing.
if(NOT EMSCRIPTEN)
  foreach(name mutator front_end run)
    add_library(lens_fuzz_${name} OBJECT ${tests_folder}/fuzz/${name}.cpp)
    target_link_libraries(lens_fuzz_${name} PRIVATE lens_test_helpers)
    if(LENS_FUZZ AND NOT name STREQUAL mutator)
      add_executable(fuzz_${name})
      target_link_libraries(fuzz_${name} PRIVATE lens_fuzz_${name} lens_fuzz_mutator lens_inspect -fsanitize=fuzzer)
    endif()
  endforeach()
endif()
