add_library(lens_test_main OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/native/main.cpp)

# A layer is the folder wasm/NAME, and links only the layers named after it.
# Its doctest cases, in tests/native/NAME, become the program test_NAME.
function(lens_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/wasm/${name}/*.cpp)
  list(TRANSFORM ARGN PREPEND lens_ OUTPUT_VARIABLE below)
  if(sources)
    add_library(lens_${name} STATIC ${sources})
    target_include_directories(lens_${name} PUBLIC ${PROJECT_SOURCE_DIR}/wasm)
    target_link_libraries(lens_${name} PUBLIC ${below})
  else()
    add_library(lens_${name} INTERFACE)
    target_link_libraries(lens_${name} INTERFACE ${below})
  endif()

  file(GLOB tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/native/${name}/*.cpp)
  if(tests)
    add_executable(test_${name} ${tests})
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/native)
    target_link_libraries(test_${name} PRIVATE lens_${name} lens_test_main)
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endfunction()
