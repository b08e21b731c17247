#include "core/formats/io/paths.hpp"

#include <algorithm>
#include <array>

namespace leapwright {
namespace {

/// With links followed, since that is what ".." from the folder means to the system.
std::filesystem::path realFolderOf(const std::filesystem::path& file) {
    std::error_code error;
    const auto whole = std::filesystem::absolute(file, error);
    const auto real = std::filesystem::weakly_canonical(whole, error);
    return (error ? whole.lexically_normal() : real).parent_path();
}

} // namespace

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool isElsewhere(std::string_view reference) {
    const std::size_t colon = reference.find(":/");
    return colon != std::string_view::npos && reference.find('/') > colon;
}

std::filesystem::path resolveReference(std::string_view reference, const std::filesystem::path& file) {
    if (reference.empty()) {
        return {};
    }
    std::string slashed(reference);
    std::ranges::replace(slashed, '\\', '/');
    return isElsewhere(slashed) ? pathFromUtf8(slashed)
                                : (realFolderOf(file) / pathFromUtf8(slashed)).lexically_normal();
}

std::string referenceTo(const std::filesystem::path& target, const std::filesystem::path& file) {
    if (file.empty() || target.is_relative()) {
        return utf8Of(target);
    }
    const auto folder = realFolderOf(file);
    const std::string direct = utf8Of(target.lexically_relative(folder));
    if (!direct.starts_with("../")) {
        return direct.empty() ? utf8Of(target) : direct;
    }
    // The target may be near after all, and only named through a link to a folder above both.
    std::error_code error;
    const auto real = std::filesystem::weakly_canonical(target.parent_path(), error) / target.filename();
    const std::string resolved = utf8Of(real.lexically_relative(folder));
    return !error && !resolved.empty() && resolved.size() < direct.size() ? resolved : direct;
}

bool hasSuffix(const std::filesystem::path& file, std::string_view suffix) {
    std::string name = utf8Of(file.filename());
    std::ranges::transform(name, name.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    return name.ends_with(suffix);
}

std::string baseNameOf(const std::filesystem::path& file) {
    const auto stem = file.stem();
    const bool twoPart = std::ranges::any_of(std::array{".level", ".game", ".replay", ".tuning", ".pack"},
                                             [&](std::string_view part) { return hasSuffix(stem, part); });
    return utf8Of(twoPart ? stem.stem() : stem);
}

} // namespace leapwright
