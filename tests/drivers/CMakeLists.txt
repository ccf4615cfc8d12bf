kohaku_add_tests(drivers SOURCES drivers_test.cpp lamp_port_test.cpp ../../examples/lamp/port.cpp
  LIBRARIES lamp_game kohaku::bake)
target_include_directories(test_drivers PRIVATE ../../examples/lamp)
