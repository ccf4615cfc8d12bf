#pragma once

enum gpio_num_t : int { GPIO_NUM_NC = -1, GPIO_NUM_0 };
#define GPIO_IS_VALID_OUTPUT_GPIO(pin) ((pin) < 34)
