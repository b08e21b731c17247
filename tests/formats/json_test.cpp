#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <bit>
#include <cmath>

namespace leapwright {
namespace {

using testing::HasSubstr;

std::string jsonFault(std::string text) {
    const auto parsed = parseJson(std::move(text), "f.json");
    return parsed ? "no fault" : parsed.error().message();
}

TEST(Json, EveryFiniteNumberComesBackExactly) {
    EXPECT_TRUE(rc::check([](std::int64_t whole, double usual) {
        for (const Value& number : {Value(whole), Value(usual), Value(std::bit_cast<double>(whole))}) {
            RC_ASSERT(!std::isfinite(number.number()) || parseJson(toJson(number)).value() == number);
        }
    }));
}

TEST(Json, AnyBytesAreWrittenAsTextThatCanBeRead) {
    EXPECT_TRUE(rc::check([](const std::string& bytes) {
        const Value once = parseJson(toJson(bytes)).value();
        RC_ASSERT(once.isText());
        RC_ASSERT(parseJson(toJson(once)).value() == once);
    }));
    const std::string text("a\0\"\\\n\x1f é🦊", 13);
    EXPECT_EQ(parseJson(toJson(text))->text(), text);
}

TEST(Json, LinesGoAsDeepAsAsked) {
    const Value value = Record{{"a", List{1, Record{{"b", Value()}}}}, {"c", List()}};
    EXPECT_EQ(toJson(value), "{\"a\": [1, {\"b\": null}], \"c\": []}\n");
    EXPECT_EQ(toJson(value, 2), "{\n  \"a\": [\n    1,\n    {\"b\": null}\n  ],\n  \"c\": []\n}\n");
}

TEST(Json, ReadsFilesAsPeopleSaveThem) {
    const Value wanted = Record{{"é", List{100, 5}}};
    const std::u16string wide = u"\ufeff{\"é\": [100, 5]}";
    std::string little;
    std::string big;
    for (const char16_t unit : wide) {
        little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
        big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    }
    for (const std::string& text : {little, big, std::string("\xef\xbb\xbf{\r\n\"é\":\t[1e2, 5.0]\r\n}\r\n"),
                                    std::string("// mine\n{\"\\u00e9\": [100, /* five */ 5,],}")}) {
        EXPECT_EQ(parseJson(text), wanted);
    }
}

TEST(Json, FaultsHaveAPlaceAndACause) {
    EXPECT_EQ(jsonFault(""), "f.json: line 1, column 1: the file is empty");
    EXPECT_THAT(jsonFault("{\n\"é\": 1 2}"), HasSubstr("line 2, column 8: a comma or }"));
    EXPECT_THAT(jsonFault("[1, 2"), HasSubstr("cut off"));
    EXPECT_THAT(jsonFault("[\n<<<<<<< HEAD\n1]"), HasSubstr("line 2, column 1: a merge conflict"));
    EXPECT_THAT(jsonFault("{'a': 1}"), HasSubstr("double quotes"));
    EXPECT_THAT(jsonFault("[\"caf\xe9\"]"), HasSubstr("column 6: this is not UTF-8"));
    EXPECT_THAT(jsonFault(R"({"a": 1, "a": 2})"), HasSubstr("\"a\" stands twice"));
    EXPECT_THAT(jsonFault("[1e999]"), HasSubstr("too large"));
    EXPECT_THAT(jsonFault(std::string("1\0 2", 4)), HasSubstr("zero byte"));
    EXPECT_THAT(jsonFault(std::string(200'000, '[')), HasSubstr("column 101: the nesting"));
}

TEST(Json, FindsThePlaceOfAPath) {
    const JsonText text("{\"a\": {\"b\": 0},\n \"b\": [[7],\n  {\"b\": 1,\n   \"c\": \"x\\ny\"}], \"c\": 2}", "f");
    EXPECT_EQ(text.errorAt({}, "").place, "line 1, column 1");
    EXPECT_EQ(text.errorAt({"b"}, "").place, "line 2, column 7");
    EXPECT_EQ(text.errorAt({"b", "1", "c"}, "").place, "line 4, column 9");
    EXPECT_EQ(text.errorAt({"b", "1", "absent"}, "").place, "line 3, column 3");
    EXPECT_EQ(text.errorAt({"a", "c"}, "").place, "line 1, column 7");
    EXPECT_EQ(text.errorAt({"c"}, "").place, "line 4, column 24");
}

TEST(Json, AnOutlineLeavesBulkyListsToBeReadAnItemAtATime) {
    const JsonText text(R"({"few": [1], "many": [1, "two", {"many": [3]}, [], {"a": 1, "a": 2}], "last": true})",
                        "a.json");
    const Record outline =
        text.outline([](std::span<const std::string> keys) { return keys.back() == "many"; })->record();
    EXPECT_EQ(outline["few"], List{1});
    EXPECT_EQ(outline["last"], true);
    EXPECT_EQ(bulkyListSize(outline["few"]), std::nullopt);
    EXPECT_EQ(bulkyListSize(outline["many"]), 5U);

    List items;
    const auto read = text.forEachItem(outline["many"], [&](Value item) {
        items.push_back(std::move(item));
        return true;
    });
    EXPECT_EQ(items, (List{1, "two", Record{{"many", List{3}}}, List()}));
    EXPECT_EQ(read.error().place, "line 1, column 52");
}

} // namespace
} // namespace leapwright
