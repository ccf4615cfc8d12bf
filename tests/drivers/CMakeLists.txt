kohaku_add_tests(drivers SOURCES drivers_test.cpp lamp_port_test.cpp ../../examples/lamp/port.cpp
  LIBRARIES lamp_game kohaku::bake)
target_include_directories(test_drivers PRIVATE ../../examples/lamp)
# It uses the namespaces of the lamp and of the engine as the lamp does, unqualified.
set_source_files_properties(lamp_port_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
