#pragma once

#include <emberwave/error.hpp>

#include <gmock/gmock.h>

/// Expects `expression` to throw `ErrorType` with `substring` in its message.
#define EXPECT_ERROR(expression, ErrorType, substring)                                                                 \
    EXPECT_THAT([&] { (void)(expression); }, testing::ThrowsMessage<ErrorType>(testing::HasSubstr(substring)))
