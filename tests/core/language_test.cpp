#include "core/data/language.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

TEST(Language, ATranslationMayReorderArgumentsAndABrokenOneGivesEnglish) {
    setTranslator([](std::string_view english) { return std::string(english == "{} of {}" ? "{1} / {0}" : "{oops"); });
    EXPECT_EQ(say("{} of {}", 1, "{2}"), "{2} / 1");
    EXPECT_EQ(say("{} px", 3), "3 px");
    setTranslator(nullptr);
    EXPECT_EQ(say("{} of {}", 1, 2), "1 of 2");
}

} // namespace
} // namespace leapwright::test
