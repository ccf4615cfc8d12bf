// RapidCheck's GoogleTest macros, which need GoogleTest to come first.
#pragma once

#include "support/support.hpp"

#include <rapidcheck/gtest.h>
