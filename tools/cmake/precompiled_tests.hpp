// Precompiled for the tests.
#include "precompiled.hpp"

#include <gmock/gmock.h>
