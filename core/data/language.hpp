#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

// The core's words are English until a program with a translation sets a translator.

namespace leapwright {

using Translator = std::string (*)(std::string_view english);

/// Call before any other part of the core, whose tables are made once. Null is English.
void setTranslator(Translator translator);
std::string translated(std::string_view english);

std::string sayWith(std::string_view english, fmt::format_args arguments);

/// Translates and formats a message. `scripts/strings` finds the text only if it is a single literal.
template <class... Arguments>
std::string say(fmt::format_string<const Arguments&...> english, const Arguments&... arguments) {
    const fmt::string_view text = english;
    return sayWith({text.data(), text.size()}, fmt::make_format_args(arguments...));
}

} // namespace leapwright
