#pragma once

#include "core/data/language.hpp"

#include <QString>

#include <filesystem>
#include <string>
#include <string_view>

namespace leapwright {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

inline QString toQt(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// For the words of those tables of the core that stay in English.
inline QString toUsersLanguage(std::string_view english) {
    return toQt(translated(english));
}

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

/// For tooltips, which would take users' text for markup.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// For menus, tabs and buttons, which would take an ampersand for a mnemonic.
inline QString plainLabel(QString text) {
    return text.replace('&', "&&");
}

} // namespace leapwright
