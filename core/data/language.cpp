#include "core/data/language.hpp"

namespace leapwright {
namespace {

Translator& currentTranslator() {
    static Translator translator = nullptr;
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator() = translator;
}

std::string translated(std::string_view english) {
    return currentTranslator() != nullptr && !english.empty() ? currentTranslator()(english) : std::string(english);
}

std::string sayWith(std::string_view english, fmt::format_args arguments) {
    try {
        return fmt::vformat(translated(english), arguments);
    } catch (const fmt::format_error&) {
        // A translator's stray brace must not end the program.
        return fmt::vformat(english, arguments);
    }
}

} // namespace leapwright
