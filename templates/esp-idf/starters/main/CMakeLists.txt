idf_component_register(SRCS main.cpp PRIV_REQUIRES game kohaku)
